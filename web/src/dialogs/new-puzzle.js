// Order a puzzle from the generator.

import { html, nothing } from "lit-html";
import { openPuzzle } from "../input.js";
import { loading } from "../messages.js";
import { solver } from "../python/solver.js";
import { say, t } from "../words.js";
import { modal } from "./dialog.js";

export function open() {
  const { show, close, isOpen } = modal(t("new"));

  /** @param {{level: string} | {floors: number, presses: number}} order */
  async function generate(order) {
    draw(solver.isReady ? nothing : loading());
    const { puzzle, error } = await solver.call("generate", order).catch((fault) => ({
      error: fault ?? { code: "error.died" },
    }));
    if (error) return draw(html`<p class="error" role="alert">${say(error)}</p>`);
    if (isOpen()) openPuzzle(puzzle);
    close();
  }

  /** @param {SubmitEvent} event */
  function generateChosen(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const [floors, presses] = ["floors", "presses"].map((name) =>
      Math.trunc(Number(form.get(name))),
    );
    generate({ floors, presses });
  }

  /** @param {unknown} status */
  function draw(status) {
    show(html`
      <p class="hint">${t("new.hint")}</p>
      <div class="levels">
        ${["easy", "medium", "hard"].map((level) => html`<button class="primary" @click=${() => generate({ level })}>${t(`new.${level}`)}</button>`)}
      </div>
      <form class="order" novalidate @submit=${generateChosen}>
        <label class="field">${t("floors")}<input name="floors" type="number" value="30" /></label>
        <label class="field">${t("new.presses")}<input name="presses" type="number" value="8" /></label>
        <button>${t("new.make")}</button>
      </form>
      ${status}
    `);
  }

  draw(nothing);
}
