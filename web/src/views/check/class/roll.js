// Who is in the class: taking files in, late work, clearing, and the class from an earlier visit.

import limits from "#generated/limits.json";
import { python } from "../../../app/solver.js";
import { state } from "../../../app/state.js";
import { say, t } from "../../../app/words.js";
import { Refusal } from "../../../runtime/refusal.js";
import { currentChoice } from "../checking.js";
import { messageOf } from "../judging.js";
import { addTestFiles, refuseIfNoTests } from "../own-tests.js";
import { change, check } from "../state.js";
import { handOver } from "./files.js";
import { markClass, recount, stopMarking } from "./marking.js";
import { arrange, settingsOnScreen, showOwnProgram, showTable } from "./places.js";
import { byName, changeClass, classroom, idOf } from "./state.js";
import { dropLeftovers, forgetClass, keepClass, onChangeInOtherTab, recallClass } from "./store.js";

/** @import { Message, Name, Roll, Row } from "#generated/page" */
/** @import { Given } from "./files.js" */
/** @import { Class, Terms } from "./state.js" */

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/** Changes to the class are made one after another. @param {() => unknown} act */
function inTurn(act) {
  lastChange = lastChange.then(act).catch((error) => {
    change({ error: messageOf(error) });
    requestAnimationFrame(() => {
      document.querySelector("[data-testid=error]")?.scrollIntoView({ block: "nearest" });
    });
  });
}

/** A new class, or late work for the one that there is.
 * @param {Given[] | Promise<Given[]>} files @param {File[]} tests the teacher's own */
export function receive(files, tests = []) {
  inTurn(async () => {
    change({ error: null });
    changeClass({ isReading: true });
    try {
      const given = await files;
      if (classroom.roll) await addLateWork(classroom.roll, given, tests);
      else await beginClass(given, tests);
    } finally {
      changeClass({ isReading: false });
    }
  });
}

/** @param {Given[]} given @param {Row[]} rows that are in the class already */
async function rollOf(given, rows) {
  const known = rows.map(({ student, file }) => ({ student: student.asGbk, file: file.asGbk }));
  const received = await python.receive(await handOver(given), known);
  throwIfRefused(received);
  return /** @type {Roll} */ (received.roll);
}

/** @param {{refusal?: Message, file?: string}} reply */
function throwIfRefused({ refusal, file }) {
  if (refusal && file) throw new Refusal("class.about", { name: file, why: say(refusal) });
  if (refusal) throw new Refusal(refusal.code, refusal.values);
}

/** @param {Given[]} given @param {File[]} tests */
async function beginClass(given, tests) {
  const roll = await rollOf(given, []);
  const usersOwn = settingsOnScreen();
  if (tests.length) await addTestFiles(tests);
  await adopt({ ...roll, terms: await termsOnScreen(), ...(await seated(roll.rows)) });
  change(usersOwn); // tests that came with the class are not for the user's own program
  showTable();
}

/** @param {Class} before @param {Given[]} given @param {File[]} tests */
async function addLateWork(before, given, tests) {
  if (given.length) {
    const late = await rollOf(given, before.rows);
    const { rows, ...names } = joined(before.rows, late.rows);
    const skipped = unique([...before.skipped, ...late.skipped], (one) => one.place.asGbk);
    const others = unique([...before.others, ...late.others], (name) => name.asGbk);
    await adopt({ ...before, skipped, others, ...(await seated(rows)) });
    changeClass({ news: { ...names, before } });
  }
  if (classroom.place !== "table") showTable();
  if (!tests.length) return;
  await addTestFiles(tests);
  await takeUpOptions();
}

/** @template Item @param {Item[]} items @param {(item: Item) => string} keyOf */
const unique = (items, keyOf) => [...new Map(items.map((item) => [keyOf(item), item])).values()];

/** @param {Row[]} rows */
function byStudent(rows) {
  /** @type {Map<string, Row[]>} */
  const students = new Map();
  for (const row of rows) {
    students.set(row.student.asGbk, [...(students.get(row.student.asGbk) ?? []), row]);
  }
  return students;
}

/** A student's late rows replace their old ones, but never a program with none.
 * @param {Row[]} old @param {Row[]} late */
function joined(old, late) {
  const hasProgram = (/** @type {Row[]} */ rows) => rows.some((row) => row.program);
  const students = byStudent(old);
  /** @type {Record<"added" | "replaced" | "kept", Name[]>} */
  const names = { added: [], replaced: [], kept: [] };
  for (const [key, rows] of byStudent(late)) {
    const earlier = students.get(key);
    if (earlier?.map(idOf).join() === rows.map(idOf).join()) continue;
    if (earlier && hasProgram(earlier) && !hasProgram(rows)) {
      names.kept.push(rows[0].student);
    } else {
      students.set(key, rows);
      names[earlier ? "replaced" : "added"].push(rows[0].student);
    }
  }
  return { rows: [...students.values()].flat(), ...names };
}

/** In the table's order, which is that of the marking. @param {Row[]} rows */
async function seated(rows) {
  const most = limits.MAX_PROGRAMS;
  if (rows.filter((row) => row.program).length > most) {
    throw new Refusal("class.many-programs", { most });
  }
  rows.sort((a, b) => byName(a.student.asGbk, b.student.asGbk));
  const students = rows.map((row) => row.student.asGbk);
  const likenesses = rows.map((row) => row.program?.likeness ?? "");
  return { rows, alike: await python.alike_groups(students, likenesses) };
}

/** The puzzle in Solve may change, so it becomes a test of the class's own. @returns {Promise<Terms>} */
async function termsOnScreen() {
  refuseIfNoTests();
  const settings = settingsOnScreen();
  const choice = { ...currentChoice(), source: "", puzzles: [] };
  if (check.tests === "puzzle") {
    const { k, start, goal } = state.puzzle;
    const text = `${k.length} ${start} ${goal}\n${k.join(" ")}\n`;
    choice.testFiles = [{ name: t("own.puzzle"), text, input: "" }];
    Object.assign(settings, { tests: "typed", testFiles: choice.testFiles });
  }
  const vetted = await python.vet(choice.testFiles, choice.files);
  throwIfRefused(vetted);
  return { id: String(Math.random()), settings, choice, tests: vetted.tests, notes: vetted.notes };
}

/** @param {Class} roll */
async function adopt(roll) {
  await keepClass(roll);
  changeClass({ roll, tally: [], news: null });
  markClass();
  recount();
}

export function undoLateWork() {
  inTurn(() => classroom.news && adopt(classroom.news.before));
}

/** With the options on screen. */
export const markAgain = () => inTurn(takeUpOptions);

async function takeUpOptions() {
  if (!classroom.roll) return;
  const roll = { ...classroom.roll, terms: await termsOnScreen() };
  stopMarking();
  changeClass({ roll, marks: new Map() });
  change({ ...roll.terms.settings, error: null });
  await adopt(roll);
}

export function clearClass() {
  inTurn(async () => {
    stopMarking();
    await forgetClass();
    const nothing = { roll: null, marks: new Map(), edits: new Map(), tally: [] };
    arrange({ ...nothing, news: null, error: null, isGbk: false, isUnkept: false });
    showOwnProgram();
  });
}

/** As an earlier visit or another tab has left it. */
async function takeUpStoredClass() {
  stopMarking();
  changeClass({ ...(await recallClass()), news: null });
  const { roll, place, tally } = classroom;
  if (!roll && place !== "own") showOwnProgram();
  if (roll && place === "table") showTable();
  markClass();
  if (!tally.length || classroom.isMarking) recount();
}

inTurn(takeUpStoredClass);
inTurn(() => classroom.roll && dropLeftovers(classroom.roll));
onChangeInOtherTab(() => inTurn(takeUpStoredClass));
