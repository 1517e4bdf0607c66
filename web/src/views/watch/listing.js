// The search's code, with the lines of the current step lit.

import { html, nothing } from "lit-html";
import python from "#generated/code.json";
import cpp from "./listing.cpp?raw";

/** @import { Film } from "./film.js" */

/** The body of `bfs`. A line's comment names the kinds of step that it makes. */
const CPP = cpp
  .split(/int bfs\(\) \{\n|\n\}\n/)[1]
  .split("\n")
  .map((line) => line.split(" // "));

/** Depth-first search is the same code, but takes the floor that joined last.
 * @param {string} line */
const withStack = (line) =>
  line.replace("popleft", "pop").replace("front", "top").replaceAll("queue", "stack");

/** @param {Film} film @param {string} language */
export function linesOf({ step, way }, language) {
  const pythons = python.search.some(({ line }) => line === step.line)
    ? python.search
    : python.trace_back;
  const lines =
    language === "cpp"
      ? CPP.map(([text, kinds = ""]) => ({ text, isLit: kinds.split(" ").includes(step.kind) }))
      : pythons.map(({ line, text }) => ({ text, isLit: line === step.line }));
  return lines.map(({ text, isLit }) => ({
    text: (way === "depth" ? withStack(text) : text).slice(4),
    isLit,
  }));
}

/** @param {ReturnType<typeof linesOf>} lines */
export const listing = (lines) =>
  html`<pre class="code" tabindex="0" lang="en">${lines.map(
    ({ text, isLit }) => html`<code aria-current=${isLit ? "step" : nothing}>${text}\n</code>`,
  )}</pre>`;
