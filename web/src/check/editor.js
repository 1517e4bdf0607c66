// The code editor, and the draft that it keeps.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { update } from "../state.js";
import { recall, store } from "../storage.js";
import { t } from "../words.js";

const wording = new Compartment();
let label = "";

const editor = new EditorView({
  doc: String(recall("localStorage", "program") ?? ""),
  extensions: [
    wording.of([]),
    lineNumbers(),
    highlightActiveLineGutter(),
    history(),
    bracketMatching(),
    pythonLanguage,
    indentUnit.of("    "),
    syntaxHighlighting(classHighlighter),
    keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      store("localStorage", "program", program());
      update();
    }),
  ],
});

/** The editor's element, speaking the page's language. */
export function editorElement() {
  if (label !== t("check.program")) {
    label = t("check.program");
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    editor.dispatch({
      effects: wording.reconfigure([attributes, placeholder(t("check.placeholder"))]),
    });
  }
  return editor.dom;
}

/** @returns {string} */
export const program = () => editor.state.doc.toString();

/** @returns {boolean} */
export const hasProgram = () => editor.state.doc.length > 0;

/** @param {string} source */
export function setProgram(source) {
  editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: source } });
}

/** @param {number} number */
export function selectLine(number) {
  const { from, to } = editor.state.doc.line(Math.min(number, editor.state.doc.lines));
  editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  editor.focus();
}
