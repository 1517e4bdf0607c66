// The code editor, the program that it keeps, and those that have had to make way for it.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { recall, store } from "../../app/storage.js";
import { t } from "../../app/words.js";

/** @typedef {{line: number, message: string, severity: "error" | "warning" | "hint"}} LineNote */
/** `earlier` has the newest last. `given` is what `replace` put in the editor, and is no loss.
 * @typedef {{earlier: string[], given: string}} Versions */

const MOST_EARLIER = 20; // programs

const storedProgram = () => String(recall("localStorage", "program") ?? "");

/** @type {Versions} */
const NO_VERSIONS = { earlier: [], given: "" };

export class Editor {
  #settings = new Compartment();
  #extensions;
  #view;
  #shown = "";
  /** What storage held when this tab last looked. */
  #stored = storedProgram();
  /** @type {Versions} */
  #versions = recall("localStorage", "versions") ?? NO_VERSIONS;
  /** The user's own, while the editor shows a student's program.
   * @type {{state: EditorState, versions: Versions} | null} */
  #own = null;

  /** @param {(isByUser: boolean) => void} onChange */
  constructor(onChange) {
    this.#extensions = [
      this.#settings.of([]),
      lineNumbers(),
      lintGutter(),
      EditorView.lineWrapping,
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.updateListener.of(({ docChanged, view }) => {
        if (!docChanged) return;
        if (!this.#own && this.source !== this.#stored) {
          store("localStorage", "program", this.source);
          this.#stored = storedProgram();
        }
        onChange(view.hasFocus);
      }),
    ];
    this.#view = new EditorView({ doc: this.#stored, extensions: this.#extensions });
    this.element = this.#view.dom;
    for (const event of ["storage", "focus", "pageshow"])
      addEventListener(event, () => this.#catchUp());
  }

  get source() {
    return this.#view.state.doc.toString();
  }

  /** As an edit, which Ctrl+Z takes back. */
  set source(insert) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  get hasEarlier() {
    return this.#versions.earlier.length > 0;
  }

  /** Keeps the program that was there. @param {string} given */
  replace(given) {
    const kept = [...this.#versions.earlier, this.source];
    this.#show(given, { earlier: kept, given });
  }

  /** What the user has written meanwhile goes to the far end of the list, so nothing is lost. */
  bringBackEarlier() {
    const { earlier, given } = this.#versions;
    const written = this.source === given ? [] : [this.source];
    const kept = [...written, ...earlier.slice(0, -1)];
    this.#show(earlier[earlier.length - 1], { earlier: kept, given: "" });
  }

  /** @param {string} source @param {Versions} versions */
  #show(source, { earlier, given }) {
    const worthKeeping = earlier.filter((text) => text.trim() && text !== source);
    this.#versions = { earlier: worthKeeping.slice(-MOST_EARLIER), given };
    if (!this.#own) store("localStorage", "versions", this.#versions);
    this.source = source;
  }

  /** Show a program that is not to be stored. @param {string} doc */
  lend(doc) {
    this.#own ??= { state: this.#view.state, versions: this.#versions };
    this.#versions = NO_VERSIONS;
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#shown = "";
  }

  giveBack() {
    if (this.#own) {
      this.#view.setState(this.#own.state);
      this.#versions = this.#own.versions;
    }
    [this.#own, this.#shown] = [null, ""];
    this.#catchUp();
  }

  /** @param {boolean} isPython @param {LineNote[]} notes */
  annotate(isPython, notes) {
    const label = t("check.program");
    const shown = JSON.stringify([label, isPython, notes]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const attributes = EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-describedby": "editor-keys",
      tabindex: "0",
    });
    const settings = [
      attributes,
      placeholder(t("check.placeholder")),
      isPython ? pythonLanguage : cppLanguage,
    ];
    const marks = notes.map((note) => ({ ...note, ...this.#span(note.line) }));
    this.#view.dispatch({ effects: this.#settings.reconfigure(settings) });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
    if (notes.length) this.scrollTo(notes[0].line);
  }

  /** The editor alone scrolls, and not the page. @param {number} line */
  scrollTo(line) {
    const { scrollDOM } = this.#view;
    const { top } = this.#view.lineBlockAt(this.#span(line).from);
    scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  /** @param {number} line */
  select(line) {
    const { from, to } = this.#span(line);
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} line */
  #span(line) {
    const { doc } = this.#view.state;
    const { from, to, text } = doc.line(Math.min(line, doc.lines));
    return { from: from + text.length - text.trimStart().length, to };
  }

  /** Take up what another tab has stored, so that typing here never overwrites a newer program. */
  #catchUp() {
    const stored = storedProgram();
    if (this.#own || !stored || stored === this.#stored) return;
    this.#stored = stored;
    this.#versions = recall("localStorage", "versions") ?? this.#versions;
    this.source = stored;
  }
}
