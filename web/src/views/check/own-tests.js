// What the program is run on: our tests, the puzzle in Solve, or input of the user's own.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isSecret } from "../../app/challenge.js";
import { isSamePuzzle } from "../../app/puzzle.js";
import { python } from "../../app/solver.js";
import { state } from "../../app/state.js";
import { recall, store } from "../../app/storage.js";
import { t } from "../../app/words.js";
import { Refusal } from "../../runtime/refusal.js";
import { fileButton } from "../../ui/fields.js";
import { singleTap } from "../../ui/second-tap.js";
import { classroom } from "./class/state.js";
import { chosenFiles, handOver, unlessRefused } from "./files.js";
import { change, check } from "./state.js";

/** @import { TestFile } from "#generated/page" */
/** @import { Settings } from "./class/state.js" */
/** @import { Submission } from "./judging.js" */
/** @typedef {Pick<Submission, "testFiles" | "puzzles">} OwnTests */

const KINDS = /** @type {const} */ (["ours", "puzzle", "typed"]);

/** From loose files, or zips of them. @param {File[]} files */
export const readTests = async (files) =>
  unlessRefused(await handOver(chosenFiles(files), python.receive_tests)).tests;

/** Files of the same name replace the old ones, so a .out can follow its .in.
 * @param {TestFile[]} added @returns {Partial<typeof check>} */
export function withTests(added) {
  const byName = new Map([...check.testFiles, ...added].map((file) => [file.name, file]));
  return { tests: "typed", testFiles: [...byName.values()] };
}

/** @param {Settings} settings @returns {OwnTests} */
export function ownTests({ tests, testFiles, typedInput }) {
  if (tests === "puzzle") {
    return { testFiles: [], puzzles: [{ name: t("own.puzzle"), puzzle: state.puzzle }] };
  }
  if (tests === "ours") return { testFiles: [], puzzles: [] };
  const typed = { name: t("own.typed"), text: typedInput.replace(/\n?$/, "\n") };
  return { testFiles: testFiles.length ? testFiles : [typed], puzzles: [] };
}

export function refuseIfNoTests() {
  const { tests, testFiles, typedInput } = check;
  if (tests === "typed" && !testFiles.length && !typedInput.trim())
    throw new Refusal("own.no-input");
  if (tests !== "puzzle") return;
  if (state.isStale) throw new Refusal("own.no-puzzle");
  if (isSecret()) throw new Refusal("own.hidden");
}

/** Their names may differ, with the page's language. @param {OwnTests} one @param {OwnTests} other */
export function areSameTests(one, other) {
  if (one.testFiles.length !== other.testFiles.length) return false;
  if (one.puzzles.length !== other.puzzles.length) return false;
  return (
    one.testFiles.every(({ text }, at) => text === other.testFiles[at].text) &&
    one.puzzles.every(({ puzzle }, at) => isSamePuzzle(puzzle, other.puzzles[at].puzzle))
  );
}

/** The user's own outlive a reload of this tab. A class's are stored with it.
 * @param {Partial<typeof check>} changes */
export function keepTests(changes) {
  change({ ...changes, error: null });
  if (classroom.place !== "own") return;
  const { tests, typedInput, testFiles } = check;
  store("sessionStorage", "own-tests", { tests, typedInput, testFiles });
}

/** An earlier release stored the file's bytes as its `input`, and none for a puzzle.
 * @param {TestFile & {input?: string}} stored @returns {TestFile} */
export const fromStoredTest = ({ name, text, input, isPuzzle = input === "" }) => ({
  name,
  text,
  isPuzzle,
});

Object.assign(check, recall("sessionStorage", "own-tests"));
check.testFiles = check.testFiles.map(fromStoredTest);

const typedIn = (/** @type {Event} */ event) =>
  /** @type {HTMLInputElement} */ (event.target).value;

export function testsChoice() {
  const choose = (/** @type {Event} */ event) =>
    keepTests({ tests: KINDS.find((kind) => kind === typedIn(event)) });
  const option = (/** @type {string} */ kind) =>
    html`<option value=${kind} .selected=${live(kind === check.tests)}>${t(`own.tests.${kind}`)}</option>`;
  return html`<label class="inline tests-choice">${t("own.tests")}
    <select data-testid="tests" @change=${choose}>${KINDS.map(option)}</select>
  </label>`;
}

/** @param {(files: File[]) => void} onChoose */
export function ownInput(onChoose) {
  if (check.tests !== "typed") return nothing;
  return html`<div class="own-input">
    ${check.testFiles.length ? openedFiles() : inputField()}
    ${fileButton(t("own.open"), "test-files", onChoose, true)}
  </div>`;
}

function inputField() {
  const type = (/** @type {Event} */ event) => keepTests({ typedInput: typedIn(event) });
  return html`<textarea data-testid="own-input" rows="2" spellcheck="false" aria-label=${t("own.label")}
    placeholder=${"5 1 5\n3 3 1 2 5"} .value=${live(check.typedInput)} @input=${type}></textarea>`;
}

function openedFiles() {
  const { testFiles } = check;
  const remove = (/** @type {TestFile} */ file) =>
    keepTests({ testFiles: testFiles.filter((other) => other !== file) });
  const item = (/** @type {TestFile} */ file) =>
    html`<button aria-label=${t("own.remove-one", { name: file.name })} @click=${singleTap(() => remove(file))}>${file.name} ×</button>`;
  return html`<div class="opened">
    ${testFiles.map(item)}
    <button class="quiet line" @click=${singleTap(() => keepTests({ testFiles: [] }))}>${t("own.remove")}</button>
  </div>`;
}
