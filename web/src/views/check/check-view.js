// Check: find the smallest building on which the user's program is wrong, say why, and mend it.

import "./check.css";
import { html, nothing } from "lit-html";
import { solver } from "../../app/solver.js";
import { state, update } from "../../app/state.js";
import { t } from "../../app/words.js";
import { solvedScene } from "../../picture/scenes.js";
import { fileButton } from "../../ui/fields.js";
import { errorBox, loading, progress, restartSolver } from "../../ui/messages.js";
import { singleTap } from "../../ui/second-tap.js";
import {
  bringBackEarlier,
  checkProgram,
  currentSubmission,
  editor,
  isStale,
  openFiles,
  replaceProgram,
  stop,
} from "./checking.js";
import { lendEditor, showOwnProgram } from "./class/places.js";
import { receive } from "./class/roll.js";
import { classroom } from "./class/state.js";
import { aboutTheirFile, classView, folderButton, reading, wayBack } from "./class/view.js";
import neverEnds from "./examples/never_ends.py?raw";
import timeLimit from "./examples/time_limit.cpp?raw";
import wrongAnswer from "./examples/wrong_answer.py?raw";
import { chosenFiles, droppedFolders, isNamedAs } from "./files.js";
import { lookForBlanks } from "./fresh-start.js";
import { freshStartHelp, repairNotes } from "./help.js";
import { languageOf } from "./judging.js";
import { options, toolbar } from "./options.js";
import { ownInput, testsChoice } from "./own-tests.js";
import { report, reportNotes } from "./report.js";
import { change, check, clang } from "./state.js";

const EXAMPLES = { "wrong-answer": wrongAnswer, "time-limit": timeLimit, "never-ends": neverEnds };
const WORTH_A_RETRY = /^(download|error\.(died|failed|compiler-died))/;

const chooser = () => fileButton(t("open-file"), "program-file", onDrop, true);

export function prepare() {
  if (state.program) takeProgram(state.program);
  const { result } = check;
  const notes = result && !isStale() ? [...repairNotes(), ...reportNotes(result.report)] : [];
  editor.annotate(languageOf(currentSubmission()) === "python", notes);
  lookForBlanks();
}

/** One that was given to Solve. @param {File} file */
function takeProgram(file) {
  update({ program: null });
  if (classroom.place !== "own") showOwnProgram();
  openFiles(file, []);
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
  const isBusy = Boolean(check.progress);
  return html`
    <div class="lead">
      ${wayBack()} ${editor.element}
      <p class="hint editor-keys" id="editor-keys">${t("check.keys")}</p>
      ${toolbar(isBusy, [chooser(), folderButton("class.open-folder")])} ${gbkButton()} ${aboutTheirFile()}
      <div class="settings">${testsChoice()} ${options()}</div>
      ${ownInput((files) => openFiles(undefined, files))}
    </div>
    <div class="outcome">
      ${undoButton()} ${problem()} ${isBusy ? status() : nothing} ${classroom.isReading ? reading() : nothing}
      ${isBusy || isEmpty() ? nothing : freshStartHelp()}
      <div role="status">${lastCheck()}</div>
      ${isWelcome() ? welcome() : nothing}
    </div>`;
}

const isEmpty = () => !editor.source.trim();

function lastCheck() {
  const { result, isStopped } = check;
  if (isStopped) return html`<p class="say">${t("check.stopped")}</p>`;
  return result && !isEmpty() ? report(result, isStale()) : nothing;
}

/** Under "no verdict", the welcome's first word would read as one. */
function isWelcome() {
  const { result, progress, error, isStopped, hasBlanks, givenLine } = check;
  if (progress || classroom.row) return false;
  return isEmpty() || !(result || error || isStopped || hasBlanks || givenLine);
}

function undoButton() {
  if (!editor.hasEarlier) return nothing;
  return html`<button class="quiet underlined" data-testid="undo-repair" @click=${singleTap(bringBackEarlier)}>↶ ${t("check.undo")}</button>`;
}

function gbkButton() {
  const { file } = check;
  if (!file || !editor.source.includes("\ufffd")) return nothing;
  return html`<button class="quiet underlined" @click=${() => openFiles(file, [], "gbk")}>${t("check.gbk")}</button>`;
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
  const isWarmingUp = clang.percent && !clang.isReady && !clang.fault;
  return html`<div class="welcome">
    <p>${t("check.intro")}</p>
    ${isEmpty() ? examples() : nothing} ${downloadSize()}
    ${isWarmingUp ? warmingUp() : nothing}
    <p class="hint">${t("check.teachers")}</p>
  </div>`;
}

const warmingUp = () =>
  html`<div class="row">${loading(clang)}<button @click=${() => clang.stop()}>${t("cancel")}</button></div>`;

function examples() {
  const button = (/** @type {[string, string]} */ [name, source]) =>
    html`<button data-testid="example" @click=${singleTap(() => tryExample(source))}>${t(`check.example.${name}`)}</button>`;
  return html`<h2>${t("check.examples")}</h2><div class="row">${Object.entries(EXAMPLES).map(button)}</div>`;
}

/** @param {string} source */
function tryExample(source) {
  change({ language: "" });
  replaceProgram(source);
}
