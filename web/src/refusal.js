import limits from "../generated/limits.json";

/** @import { Message, Values } from "./types" */

/** A failure that has a sentence in the catalogue. */
export class Refusal extends Error {
  /** @param {string} code @param {Values} [values] */
  constructor(code, values) {
    super(code);
    this.code = code;
    this.values = values;
  }
}

export const tooManyBytes = () =>
  new Refusal("error.size", { megabytes: limits.MAX_INPUT_BYTES / 1e6 });

/** @param {unknown} error @returns {Message} */
export function messageOf(error) {
  return error instanceof Refusal
    ? error
    : { code: "error.python", values: { why: String(error) } };
}
