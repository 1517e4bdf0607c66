// Starting again: a program with blanks takes the user's place, and hints fill them in.
// Python tells the next blank from the text alone, so the hints go on after a reload.

import { python } from "../../app/solver.js";
import { t } from "../../app/words.js";
import { bringIntoView, editor, showResult, stop } from "./checking.js";
import { languageOf, messageOf } from "./judging.js";
import { change, check } from "./state.js";

export async function startAgain() {
  const { result } = check;
  if (!result) return;
  const { submission, report } = result;
  const language = languageOf(submission);
  try {
    const text = await python.fresh_start(language, report.form ?? "", submission.files);
    const first = await python.next_line(text, language);
    if (check.result !== result) return;
    stop();
    showResult(null);
    editor.replace(text.replace(/blank\.[a-z]+/g, (code) => t(code)));
    editor.scrollTo(first?.line ?? 1);
    bringIntoView(".help", ".lead");
  } catch (error) {
    change({ error: messageOf(error) });
  }
}

/** If Python fails, `solver.fault` says so. @param {string} source */
const nextLineOf = (source) =>
  python.next_line(source, languageOf({ source, language: check.language })).catch(() => null);

let askedAbout = "";

export async function lookForBlanks() {
  const { source } = editor;
  if (source === askedAbout) return;
  askedAbout = source;
  const hasBlanks = Boolean(await nextLineOf(source));
  if (source === editor.source) change({ hasBlanks });
}

export async function writeNextLine() {
  const { source } = editor;
  const givenLine = await nextLineOf(source);
  if (!givenLine || source !== editor.source) return;
  stop();
  showResult(null);
  editor.source = givenLine.source;
  if (givenLine.line) editor.scrollTo(givenLine.line);
  change({ givenLine });
  bringIntoView(".help");
}
