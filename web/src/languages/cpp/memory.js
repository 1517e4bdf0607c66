// What a program's memory shows after a run. The stack comes first, and grows down towards 0.

import limits from "#generated/limits.json";

export const STACK_BYTES = 2 ** 24;

const NEAR_NULL = 2 ** 13; // bytes
const PATTERN = 0xaaaaaaaa | 0; // as a pointer it is out of bounds, so to follow it is a crash
const SAMPLE_EVERY = 2 ** 18; // bytes
const MOST_BYTES = limits.MAX_MEGABYTES * 2 ** 20;

/** @param {WebAssembly.Memory} memory */
const nearNull = (memory) => new Int32Array(memory.buffer, 0, NEAR_NULL / 4);

/** @param {WebAssembly.Memory} memory */
export const guardNull = (memory) => nearNull(memory).fill(PATTERN);

/** @param {WebAssembly.Memory} memory */
export const hasWrittenToNull = (memory) => nearNull(memory).some((word) => word !== PATTERN);

/** Past 0, it wraps round. @param {number} stackPointer */
export const isOutOfStack = (stackPointer) => stackPointer < 2 * NEAR_NULL;

/** A judge counts only the memory that is touched. @param {WebAssembly.Memory} memory */
export function hasTouchedTooMuch({ buffer }) {
  if (buffer.byteLength <= MOST_BYTES) return false;
  const words = new Int32Array(buffer);
  let touched = 0;
  for (let at = 0; at < buffer.byteLength; at += SAMPLE_EVERY) {
    if (words[at / 4]) touched += SAMPLE_EVERY;
  }
  return touched > MOST_BYTES;
}
