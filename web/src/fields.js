// Fields for whole numbers.

import { html } from "lit-html";
import { notify } from "./state.js";

/** Handlers for an input that shows `value`: each valid number is reported as it is typed, and
 * anything else is explained, and gives way to `value` when the field is left.
 * @param {number} value @param {[number, number]} range @param {(value: number) => void} onChange */
export function wholeNumberHandlers(value, [least, most], onChange) {
  /** @param {Event} event */
  const read = (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const numeral = field.value.normalize("NFKC").trim();
    const number = /^[0-9]+$/.test(numeral) ? Number(numeral) : Number.NaN;
    return { field, number, isValid: number >= least && number <= most };
  };
  return {
    /** @param {Event} event */
    input(event) {
      const { field, number, isValid } = read(event);
      field.setAttribute("aria-invalid", String(!isValid));
      if (isValid) onChange(number);
      else if (field.value) notify({ code: "whole-number", values: { least, most } });
    },
    /** @param {Event} event */
    blur(event) {
      const { field } = read(event);
      field.value = String(value);
      field.removeAttribute("aria-invalid");
    },
  };
}

/** A number between − and + buttons.
 * @param {{label: string, less: string, more: string}} names
 * @param {number} value @param {number} most @param {(value: number) => void} onChange */
export function stepper(names, value, most, onChange) {
  const { input, blur } = wholeNumberHandlers(value, [1, most], onChange);
  /** @param {number} to @param {string} name @param {string} sign */
  const button = (to, name, sign) => {
    const isOff = to < 1 || to > most;
    return html`<button aria-label=${name} aria-disabled=${isOff} @click=${() => isOff || onChange(to)}>${sign}</button>`;
  };
  return html`<span class="stepper">
    ${button(value - 1, names.less, "−")}
    <input inputmode="numeric" aria-label=${names.label} style="width: ${String(most).length + 3}ch"
      .value=${String(value)} @input=${input} @blur=${blur} />
    ${button(value + 1, names.more, "+")}
  </span>`;
}
