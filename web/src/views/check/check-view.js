// Check: find the smallest building on which the user's program is wrong, and say why.

import "./check.css";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { solver } from "../../app/solver.js";
import { t } from "../../app/words.js";
import { clang } from "../../languages/cpp/cpp.js";
import { detect } from "../../languages/detect.js";
import { solvedScene } from "../../picture/scenes.js";
import { fileButton } from "../../ui/fields.js";
import { errorBox, loading, progress, restartSolver } from "../../ui/messages.js";
import { singleTap } from "../../ui/second-tap.js";
import {
  change,
  check,
  checkProgram,
  currentJob,
  editor,
  isStale,
  openProgram,
  stop,
} from "./checking.js";
import { backToClass, checkClass, classTable, openClass } from "./class.js";
import cppExample from "./example.cpp?raw";
import pythonExample from "./example.py?raw";
import { LANGUAGES, languageOf } from "./judging.js";
import { remarks, report } from "./report.js";

const EXAMPLES = { cpp: cppExample, python: pythonExample };

const chooser = () => fileButton(t("open-file"), "program-file", onDrop, true);

const isClassShown = () => check.isInClass && !check.pupil;

export function prepare() {
  const { result } = check;
  editor.dress(languageOf(currentJob()) === "python", result && !isStale() ? remarks(result) : []);
}

export const scene = () => (check.result?.solved ? solvedScene(check.result.solved) : null);

/** @param {File[]} files */
export function onDrop(files) {
  if (files.length > 1) openClass(files);
  else openProgram(files[0]);
}

export function draw() {
  if (isClassShown()) return classTable(html`${problem()} ${status()}`, chooser());
  const { result, pupil, file } = check;
  const isBusy = check.progress && !pupil;
  const isGarbled = file && editor.source.includes("\ufffd");
  return html`
    <div class="lead">
      ${check.pupils.length ? html`<div class="row"><button @click=${singleTap(backToClass)}>← ${t("class.back")}</button><span class="hint">${pupil?.file.name}</span></div>` : nothing}
      ${editor.element} ${toolbar()}
      ${isGarbled ? html`<button class="quiet gbk" @click=${() => openProgram(file, "gbk")}>${t("check.gbk")}</button>` : nothing}
      ${options()}
    </div>
    <div class="outcome">
      ${problem()} ${isBusy ? status() : nothing}
      <div role="status">${result ? report(result, isStale()) : nothing}</div>
      ${result || isBusy ? nothing : welcome()}
    </div>`;
}

/** A stalled download is a fault too, while the check waits on. */
function problem() {
  const stalled = check.progress?.services.find((service) => service.fault);
  const error = stalled?.fault ?? check.error;
  const retry = () => {
    stop();
    if (solver.fault) restartSolver();
    return isClassShown() ? checkClass() : checkProgram();
  };
  return errorBox(
    error,
    /^(download|error\.(died|failed))/.test(error?.code ?? "") ? retry : undefined,
  );
}

function status() {
  if (!check.progress) return nothing;
  const { stage, fraction, services } = check.progress;
  const starting = stage === "compile" && services.find((service) => !service.isReady);
  return html`<div class="say">
    ${starting ? loading(starting) : progress(t(`check.stage.${stage}`), fraction)}
    ${starting === clang ? size() : nothing}
  </div>`;
}

const size = () =>
  check.bytesWanted && !clang.isReady
    ? html`<p class="hint">${t("check.size", { megabytes: Math.ceil(check.bytesWanted / 1e6) })}</p>`
    : nothing;

function welcome() {
  const example = (/** @type {[string, string]} */ [name, source]) =>
    html`<button @click=${() => tryExample(source)}>${t(`check.example.${name}`)}</button>`;
  return html`<div class="welcome">
    <p>${t("check.intro")}</p>
    ${size()}
    ${editor.source.trim() ? nothing : html`<div class="row">${Object.entries(EXAMPLES).map(example)}</div>`}
    ${clang.percent && !clang.isReady && !clang.fault ? warmingUp() : nothing}
    <p class="hint">${t("check.teachers")}</p>
  </div>`;
}

const warmingUp = () =>
  html`<div class="row">${loading(clang)}<button @click=${() => clang.stop()}>${t("cancel")}</button></div>`;

/** @param {string} source */
function tryExample(source) {
  editor.source = source;
  change({ language: "" });
  checkProgram();
}

const fieldOf = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target);

function toolbar() {
  const isBusy = check.progress && !check.pupil;
  const detected = editor.source.trim() && detect(editor.source);
  const auto =
    detected && detected !== "other"
      ? t("check.detected", { name: t(`language.${detected}`) })
      : t("check.language");
  /** @param {string} value @param {string} label */
  const option = (value, label) =>
    html`<option value=${value} .selected=${live(value === check.language)}>${label}</option>`;
  return html`<div class="toolbar">
    <button class="primary" data-testid="check" aria-disabled=${Boolean(isBusy)} @click=${() => isBusy || checkProgram()}>${t("check.run")}</button>
    ${isBusy ? html`<button @click=${stop}>${t("check.stop")}</button>` : nothing}
    <span ?hidden=${Boolean(isBusy)}>${chooser()}</span>
    <select aria-label=${t("language")} @change=${(/** @type {Event} */ e) => change({ language: fieldOf(e).value })}>
      ${option("", auto)} ${Object.keys(LANGUAGES).map((name) => option(name, t(`language.${name}`)))}
    </select>
  </div>`;
}

function options() {
  return html`<details>
    <summary>${t("check.options")}</summary>
    <div class="row">
      <select aria-label=${t("check.form")} @change=${(/** @type {Event} */ e) => change({ form: fieldOf(e).value })}>
        ${["", "hdu", "single"].map((form) => html`<option value=${form} .selected=${live(form === check.form)}>${t(`check.form.${form || "probe"}`)}</option>`)}
      </select>
      <label class="inline">
        <input type="checkbox" .checked=${check.isStrict} @change=${(/** @type {Event} */ e) => change({ isStrict: fieldOf(e).checked })} />
        ${t("check.strict")}
      </label>
    </div>
    <p class="hint keys">${t("check.keys")}</p>
  </details>`;
}
