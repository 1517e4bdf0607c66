// The whole program, with the lines of the current step lit and the switch's line pointed out.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";

/** @import { Film } from "./film.js" */
/** @typedef {keyof Film["listings"]} Language */

/** The program's x and y, where the step has them. @param {Film} film */
function valuesOf({ step, current }) {
  if (["start", "print", "stop"].includes(step.kind)) return "";
  return step.button ? `x=${current.floor} y=${step.to}` : `x=${current.floor}`;
}

/** For a phone, where the listing is out of sight. @param {Film} film @param {Language} language */
export function runningLine(film, language) {
  const line = film.listings[language].find(({ step }) => step === film.step.kind);
  return html`<code class="running" aria-hidden="true" translate="no">
    <span>${line?.text.trim()}</span><span>${valuesOf(film)}</span></code>`;
}

/** @param {Film} film @param {Language} language */
export function listing(film, language) {
  const lines = film.listings[language];
  const lastLit = lines.findLast(({ step }) => step === film.step.kind);
  const follow = guard([film.step, language], () =>
    ref((box) => requestAnimationFrame(() => box && keepInView(box))),
  );
  return html`<pre class="code" tabindex="0" lang="en" translate="no" ${follow}>${lines.map(
    (line) =>
      html`<code class=${line.isSwitched ? "switched" : ""} style="--indent: ${line.text.search(/\S|$/)}ch"
        aria-current=${line.step === film.step.kind ? "step" : nothing}
        data-values=${line === lastLit ? valuesOf(film) : nothing}>${line.text}\n</code>`,
  )}</pre>`;
}

/** Show the switch's line and the search above it, as far as that leaves the lit lines in view.
 * @param {Element} box */
function keepInView(box) {
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...box.querySelectorAll(selector)]);
  const [switched] = all(".switched");
  const lit = all("[aria-current]");
  const [first, last] = [lit[0] ?? switched, lit.at(-1) ?? switched];
  const lowest = last.offsetTop + last.offsetHeight - box.clientHeight;
  const wanted = switched.offsetTop + switched.offsetHeight - 0.7 * box.clientHeight;
  box.scrollTop = Math.min(Math.max(wanted, lowest), first.offsetTop);
}
