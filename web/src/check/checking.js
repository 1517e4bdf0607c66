// The state of the Check view, and the two ways to check: here in Python, or by pasted output.

import limits from "../../generated/limits.json";
import { openPuzzle } from "../input.js";
import { solver } from "../python/solver.js";
import { state, update } from "../state.js";
import { runProgram, sandbox } from "./sandbox.js";

/** @import { Message, Solved } from "../types" */

/** See `_report` in solver/strange_lift/page.py. All but the first three are a failure's.
 * @typedef {{verdict: string, format: string, cases: number, input: string, expected: string,
 *   got: string, complaint: string, mistake?: string, solved?: Solved, testCases: number,
 *   ending: string, line: number, number?: number}} Report */

export const check = {
  mode: /** @type {"python" | "elsewhere"} */ ("python"),
  /** The judge's form; empty to let the checker find it. */
  form: "",
  isStrict: false,
  progress: /** @type {{stage: string, done: number, total: number} | null} */ (null),
  report: /** @type {Report | null} */ (null),
  error: /** @type {Message | null} */ (null),
};

const OTHER_LANGUAGE = /^\s*(using namespace|int main\s*\(|public class|#include\s*<.*\n.*;$)/m;

let turn = 0;

/** @param {Partial<typeof check>} changes */
export function change(changes) {
  Object.assign(check, changes);
  update();
}

/** The solver's Python thinks up the inputs and judges the runs. It never sees the program.
 * @param {string} source */
export async function checkProgram(source) {
  const mine = ++turn;
  change({ report: null, error: null });
  if (!source.trim()) return change({ error: { code: "check.no-program" } });
  if (OTHER_LANGUAGE.test(source)) return change({ error: { code: "check.not-python" } });
  change({ progress: { stage: "probe", done: 0, total: 0 } });
  try {
    let reply = await solver.call("start_check", check.form, check.isStrict, limits.TIME_LIMIT);
    while (mine === turn && !reply.report) {
      change({ progress: reply });
      const runs = [];
      for (const input of reply.inputs)
        if (mine === turn) runs.push(await runProgram(source, input));
      if (mine === turn) reply = await solver.call("check_on", runs);
    }
    if (mine === turn) show(reply.report);
  } catch {
    if (mine === turn) change({ progress: null }); // one of the two Pythons has a `fault` to show
  }
}

/** A failing building becomes the puzzle of every view. Back returns to the earlier one.
 * @param {Report} report */
function show(report) {
  change({ report, progress: null, error: null });
  if (report.solved && state.view === "check") openPuzzle(report.solved.puzzle);
}

export function stopChecking() {
  turn++;
  if (check.progress) sandbox.stop();
  change({ progress: null });
}

/** Output from elsewhere cannot be probed, so the default is the form that needs one run. */
export const carriedForm = () => check.form || "hdu";

/** @param {string} output */
export async function checkOutput(output) {
  const mine = ++turn;
  const reply = await solver.call("judge_output", carriedForm(), output).catch(() => ({}));
  if (mine !== turn) return;
  if (reply.report) show(reply.report);
  else change({ report: null, error: reply.error ?? null });
}
