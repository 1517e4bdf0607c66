// What every view says while it has no answer: errors, and waiting for Python.

import { html, nothing } from "lit-html";
import { solver } from "./python/solver.js";
import { solve } from "./solving.js";
import { state } from "./state.js";
import { say, t } from "./words.js";

/** @import { Python } from "./python/python.js" */
/** @import { Message } from "./types" */

function restartSolver() {
  solver.stop();
  solve(null);
}

/** The page's one error: Python's fault if it has one, else the view's own, else the input's.
 * @param {Message | null} [own] @param {() => void} [retryOwn] */
export function errorBox(own, retryOwn) {
  const error = solver.fault ?? own ?? state.error;
  const retry = solver.fault ? restartSolver : own && retryOwn;
  return html`<div class="error" data-testid="error" role="alert" ?hidden=${!error}>${
    error ? html`<p>${say(error)}</p>` : nothing
  }${retry ? html`<button @click=${retry}>${t("retry")}</button>` : nothing}</div>`;
}

/** @param {Python} python */
export function loading(python = solver) {
  const { isReady, percent } = python;
  const label = isReady
    ? t("solving")
    : t(percent < 100 ? "python.downloading" : "python.starting", { percent });
  return progress(label, isReady ? 0 : percent / 100);
}

/** @param {string} label @param {number} fraction 0 if unknown */
export function progress(label, fraction = 0) {
  return html`<label class="waiting">${label}<progress value=${fraction || nothing}></progress></label>`;
}

/** For a view that needs the puzzle solved, and finds that it is not. */
export function noAnswerYet() {
  if (solver.fault) return nothing;
  return state.isBusy || state.solved ? loading() : html`<p class="hint">${t("no-case")}</p>`;
}
