// Check: find the smallest building on which the user's program is wrong, say why, and mend it.

import "./check.css";
import { html, nothing } from "lit-html";
import { solver } from "../../app/solver.js";
import { t } from "../../app/words.js";
import { solvedScene } from "../../picture/scenes.js";
import { fileButton } from "../../ui/fields.js";
import { errorBox, loading, progress, restartSolver } from "../../ui/messages.js";
import { checkProgram, currentChoice, editor, isStale, openFiles, stop } from "./checking.js";
import { lendEditor } from "./class/places.js";
import { receive } from "./class/roll.js";
import { classroom } from "./class/state.js";
import { aboutTheirFile, classView, folderButton, reading, wayBack } from "./class/view.js";
import cppExample from "./example.cpp?raw";
import pythonExample from "./example.py?raw";
import { chosenFiles, droppedFolders, isNamedAs } from "./files.js";
import { hintRemarks, undoButton } from "./help.js";
import { languageOf } from "./judging.js";
import { options, toolbar } from "./options.js";
import { ownInput, testsChoice } from "./own-tests.js";
import { remarks, report } from "./report.js";
import { change, check, clang } from "./state.js";

const EXAMPLES = { cpp: cppExample, python: pythonExample };
const WORTH_A_RETRY = /^(download|error\.(died|failed|compiler-died))/;

const chooser = () => fileButton(t("open-file"), "program-file", onDrop, true);

export function prepare() {
  const { result } = check;
  const marked = result && !isStale() ? [...hintRemarks(), ...remarks(result.report)] : [];
  editor.dress(languageOf(currentChoice()) === "python", marked);
}

export const scene = () => (check.result?.solved ? solvedScene(check.result.solved) : null);

/** A file that is dropped on the class's table is late work.
 * @param {File[]} files @param {DataTransfer | null} [drop] */
export function onDrop(files, drop) {
  const folders = droppedFolders(drop);
  if (folders) return receive(folders);
  const tests = files.filter((file) => isNamedAs("test", file));
  const programs = files.filter((file) => !tests.includes(file));
  const isClass = programs.length > 1 || programs.some((file) => isNamedAs("archive", file));
  const isForClass = classroom.place === "table" && (drop || !programs.length);
  if (isClass || isForClass) return receive(chosenFiles(files));
  if (programs.length && classroom.place !== "own") lendEditor();
  return openFiles(programs[0], tests);
}

export function draw() {
  if (classroom.place === "table") return classView(chooser());
  const { result } = check;
  const isBusy = Boolean(check.progress);
  return html`
    <div class="lead">
      ${wayBack()} ${editor.element} ${toolbar(isBusy, [chooser(), folderButton("class.open-folder")])} ${gbkButton()} ${aboutTheirFile()}
      <div class="settings">${testsChoice()} ${options()}</div>
      ${ownInput((files) => openFiles(undefined, files))}
    </div>
    <div class="outcome">
      ${problem()} ${isBusy ? status() : nothing} ${classroom.isReading ? reading() : nothing}
      <div role="status">${result ? report(result, isStale()) : nothing}</div>
      ${isBusy ? nothing : undoButton()}
      ${result || isBusy || classroom.row || isRefused() ? nothing : welcome()}
    </div>`;
}

/** Under "no verdict", the welcome's first word would read as one. */
const isRefused = () => Boolean(check.error && editor.source.trim());

function gbkButton() {
  const { file } = check;
  if (!file || !editor.source.includes("\ufffd")) return nothing;
  return html`<button class="quiet gbk" @click=${() => openFiles(file, [], "gbk")}>${t("check.gbk")}</button>`;
}

/** A stalled download is a fault too, while the check waits on. */
function problem() {
  const stalled = check.progress?.services.find((service) => service.fault);
  const error = stalled?.fault ?? check.error;
  return errorBox(error, WORTH_A_RETRY.test(error?.code ?? "") ? retry : undefined);
}

function retry() {
  stop();
  if (solver.fault) restartSolver();
  return checkProgram();
}

function status() {
  if (!check.progress) return nothing;
  const { stage, fraction, services } = check.progress;
  const starting = stage === "compile" && services.find((service) => !service.isReady);
  return html`<div class="say">
    ${starting ? loading(starting) : progress(t(`check.stage.${stage}`), fraction)}
    ${starting === clang ? downloadSize() : nothing}
  </div>`;
}

function downloadSize() {
  if (!check.bytesWanted || clang.isReady) return nothing;
  return html`<p class="hint">${t("check.size", { megabytes: Math.ceil(check.bytesWanted / 1e6) })}</p>`;
}

function welcome() {
  const example = (/** @type {[string, string]} */ [name, source]) =>
    html`<button @click=${() => tryExample(source)}>${t(`check.example.${name}`)}</button>`;
  const isWarmingUp = clang.percent && !clang.isReady && !clang.fault;
  return html`<div class="welcome">
    <p>${t("check.intro")}</p>
    ${downloadSize()}
    ${editor.source.trim() ? nothing : html`<div class="row">${Object.entries(EXAMPLES).map(example)}</div>`}
    ${isWarmingUp ? warmingUp() : nothing}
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
