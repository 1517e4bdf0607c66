/** @import { Message } from "#generated/page" */

/** A failure that has a sentence in the catalogue. */
export class Refusal extends Error {
  /** @param {string} code @param {Message["values"]} values */
  constructor(code, values = {}) {
    super(code);
    this.code = code;
    this.values = values;
  }
}
