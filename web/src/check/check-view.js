// Check: find the smallest building on which the user's program is wrong.

import "./check.css";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { openPuzzle } from "../input.js";
import { errorBox, loading, progress } from "../messages.js";
import { solvedScene } from "../picture/solved-scene.js";
import { isSamePuzzle } from "../puzzle.js";
import { solver } from "../python/solver.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { carriedForm, change, check, checkProgram, stopChecking } from "./checking.js";
import { editorElement, hasProgram, program, setProgram } from "./editor.js";
import { elsewhere } from "./elsewhere.js";
import example from "./example.py?raw";
import { evidence, verdict } from "./report.js";
import { prepareSandbox, sandbox } from "./sandbox.js";

/** @import { Parts, Solved } from "../types" */

// Warm the sandbox up while the user pastes, but only once the first answer's download is done.
solver
  .ready()
  .then(prepareSandbox)
  .catch(() => {});

/** @returns {Parts} */
export function parts() {
  const { mode, report, error } = check;
  const { puzzle, span } = state;
  const failing = report?.solved && isSamePuzzle(report.solved.puzzle, puzzle) && report.solved;
  const fault = mode === "python" ? sandbox.fault : null;
  return {
    lead: html`
      <p class="intro">${t("check.intro")}</p>
      <div class="modes">${modeButton("python")}${modeButton("elsewhere")}</div>
      ${formChooser()} ${mode === "python" ? inPython() : elsewhere()}
      ${fault ? errorBox(fault, retrySandbox) : errorBox(error)}
      <div role="status">${report ? verdict(report) : nothing}</div>`,
    scene: failing ? solvedScene(failing) : { puzzle, car: puzzle.start, isStale: !span },
    tools: report && failing ? evidence(report, failing) : awaiting(report?.solved),
  };
}

/** @param {Solved | undefined} failing a failure that another puzzle has replaced on screen */
function awaiting(failing) {
  return html`<p class="bar hint awaiting">
    ${failing ? html`<button @click=${() => openPuzzle(failing.puzzle)}>${t("check.show")}</button>` : t("check.awaiting")}
  </p>`;
}

function retrySandbox() {
  stopChecking();
  sandbox.stop();
  prepareSandbox().catch(() => {});
}

/** @param {typeof check.mode} mode */
function modeButton(mode) {
  const choose = () => {
    if (mode === check.mode) return;
    stopChecking();
    change({ mode, report: null, error: null });
  };
  return html`<button aria-pressed=${mode === check.mode} @click=${choose}>${t(`check.mode.${mode}`)}</button>`;
}

function formChooser() {
  const isPython = check.mode === "python";
  const chosen = isPython ? check.form : carriedForm();
  const field = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target);
  return html`<div class="row">
    <select aria-label=${t("check.form")} @change=${(/** @type {Event} */ e) => change({ form: field(e).value, report: null })}>
      ${[...(isPython ? [""] : []), "hdu", "single"].map(
        (form) =>
          html`<option value=${form} .selected=${live(form === chosen)}>${t(`check.form.${form || "probe"}`)}</option>`,
      )}
    </select>
    <label class="inline" ?hidden=${!isPython}>
      <input type="checkbox" .checked=${check.isStrict} @change=${(/** @type {Event} */ e) => change({ isStrict: field(e).checked })} />
      ${t("check.strict")}
    </label>
  </div>`;
}

async function run() {
  await checkProgram(program());
  document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
}

function inPython() {
  const running = check.progress;
  return html`
    <div class="field">${editorElement()}<p class="hint keys">${t("check.keys")}</p></div>
    <div class="row">
      <button class="primary" @click=${running ? stopChecking : run}>${t(running ? "check.stop" : "check.run")}</button>
      ${running ? status(running) : html`<button ?hidden=${hasProgram()} @click=${() => setProgram(example)}>${t("check.example")}</button>`}
    </div>
  `;
}

/** @param {NonNullable<typeof check.progress>} running */
function status({ stage, done, total }) {
  const starting = [solver, sandbox].find((python) => !python.isReady);
  if (starting && stage === "probe") return loading(starting);
  return progress(t(`check.stage.${stage}`), total && done / total);
}
