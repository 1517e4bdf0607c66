// Who is in the class: taking files in, the teacher's changes, and the class from an earlier visit.

import { python } from "../../../app/solver.js";
import { state } from "../../../app/state.js";
import { t } from "../../../app/words.js";
import { checkProgram, currentSubmission, editor } from "../checking.js";
import { handOver, unlessRefused } from "../files.js";
import { messageOf } from "../judging.js";
import { keepTests, readTests, refuseIfNoTests, withTests } from "../own-tests.js";
import { change } from "../state.js";
import { markClass, recount, stopMarking } from "./marking.js";
import { arrange, settingsOnScreen, showOwnProgram, showTable } from "./places.js";
import { byName, changeClass, classroom } from "./state.js";
import * as storage from "./store.js";

/** @import { RollChange, Roll, Row, TestFile } from "#generated/page" */
/** @import { Given } from "../files.js" */
/** @import { Class, Settings, Terms } from "./state.js" */

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
let hasReadStorage = false;

/** Changes to the class are made one after another, and never over a stored class that is unread.
 * @param {() => unknown} act */
function inTurn(act) {
  lastChange = lastChange
    .then(() => (hasReadStorage ? undefined : takeUpStoredClass()))
    .then(act)
    .catch((error) => {
      change({ error: messageOf(error) });
      requestAnimationFrame(() => {
        document.querySelector("[data-testid=error]")?.scrollIntoView({ block: "nearest" });
      });
    })
    .finally(() => changeClass({ isReading: false }));
}

/** A new class, late work for the one that there is, tests, or homework with its tests.
 * @param {Given[] | Promise<Given[]>} given */
export function receive(given) {
  inTurn(async () => {
    change({ error: null });
    changeClass({ isReading: true, news: null });
    const { current } = classroom;
    const ask = await handOver(await given, (handed) => python.receive(handed, current?.roll));
    const { change: work, tests } = unlessRefused(ask);
    if (work && !current) return beginClass(work.roll, tests);
    if (work) await makeChange(work);
    if (work && classroom.place !== "table") showTable();
    if (tests.length) await takeTests(tests);
  });
}

/** @param {File[]} files */
export const receiveTests = (files) => inTurn(async () => takeTests(await readTests(files)));

/** They are for the class, or else for the program in the editor. @param {TestFile[]} tests */
async function takeTests(tests) {
  keepTests(withTests(tests));
  if (classroom.place === "table") await takeUpOptions();
  else if (editor.source.trim()) checkProgram();
}

/** @param {Roll} roll @param {TestFile[]} tests that came with it */
async function beginClass(roll, tests) {
  if (!tests.length) refuseIfNoTests();
  const own = /** @type {const} */ ({ tests: "typed", testFiles: tests });
  const terms = await termsOf({ ...settingsOnScreen(), ...(tests.length ? own : {}) });
  await adopt({ roll, terms });
  showTable();
  storage.askToPersist();
}

/** The puzzle in Solve may change, so it becomes a test of the class's own.
 * @param {Settings} settings @returns {Promise<Terms>} */
async function termsOf(settings) {
  if (settings.tests === "puzzle") {
    const { k, start, goal } = state.puzzle;
    const text = `${k.length} ${start} ${goal}\n${k.join(" ")}\n`;
    settings.tests = "typed";
    settings.testFiles = [{ name: t("own.puzzle"), text, isPuzzle: true }];
  }
  unlessRefused(await vet(settings));
  return { id: String(Math.random()), settings };
}

/** @param {Settings} settings */
function vet(settings) {
  const { testFiles, files } = currentSubmission(settings);
  return python.vet(testFiles, files);
}

/** @param {Class} current */
async function adopt(current) {
  current.roll.rows.sort((a, b) => byName(a.student.asGbk, b.student.asGbk)); // as they are marked
  await storage.keepClass(current);
  changeClass({ current, news: null, changing: null });
  await show(current);
}

/** @param {Class} current */
async function show({ roll, terms }) {
  markClass();
  const alike = await python.alike_rows(roll.rows);
  const vetted = await vet(terms.settings);
  await recount();
  changeClass({ alike: alike.map((group) => group.map((at) => roll.rows[at])), vetted });
}

/** @param {RollChange} made */
async function makeChange({ roll, news }) {
  const before = /** @type {Class} */ (classroom.current);
  const isSame = news.every(({ code }) => code === "class.kept");
  await adopt({ ...before, roll, undo: isSame ? before.undo : { roll: before.roll, news } });
  if (isSame) changeClass({ news });
}

/** Rows that have gone meanwhile, as after a second tap, are left alone.
 * @param {Row[]} rows @param {(roll: Roll, places: number[]) => Promise<RollChange>} ask */
function changeRows(rows, ask) {
  inTurn(async () => {
    const roll = classroom.current?.roll;
    const places = rows.map((row) => roll?.rows.indexOf(row) ?? -1);
    if (roll && !places.includes(-1)) await makeChange(await ask(roll, places));
  });
}

/** @param {Row[]} rows @param {string} name */
export const rename = (rows, name) =>
  changeRows(rows, (roll, places) => python.rename(roll, places, name));

export const remove = (/** @type {Row[]} */ rows) => changeRows(rows, python.remove);

/** @param {Row[]} work that is set aside */
export function bringBack(work) {
  inTurn(async () => {
    const roll = classroom.current?.roll;
    const place = roll?.aside.indexOf(work) ?? -1;
    if (roll && place >= 0) await makeChange(await python.bring_back(roll, place));
  });
}

export function undo() {
  inTurn(async () => {
    const { current } = classroom;
    if (current?.undo) await adopt({ roll: current.undo.roll, terms: current.terms });
  });
}

/** With the options on screen. */
export const markAgain = () => inTurn(takeUpOptions);

async function takeUpOptions() {
  if (!classroom.current) return;
  refuseIfNoTests();
  const current = { ...classroom.current, terms: await termsOf(settingsOnScreen()) };
  stopMarking();
  changeClass({ current, marks: new Map(), troubles: new Map(), isReading: true });
  change({ ...current.terms.settings, error: null });
  await adopt(current);
}

export function clearClass() {
  inTurn(async () => {
    await storage.forgetClass();
    await takeUpStoredClass();
    arrange({ error: null, isGbk: false, storageWarning: "" });
  });
}

/** As an earlier visit or another tab has left it. */
async function takeUpStoredClass() {
  stopMarking();
  changeClass({ ...(await storage.recallClass()), table: null, troubles: new Map(), news: null });
  hasReadStorage = true;
  const { current, place } = classroom;
  if (!current && place !== "own") showOwnProgram();
  if (current && place === "table") showTable();
  if (!current) return;
  storage.askToPersist();
  await show(current);
}

inTurn(() => classroom.current && storage.dropLeftovers(classroom.current));
storage.onChangeInOtherTab(() => {
  hasReadStorage = false;
  inTurn(() => {});
});
