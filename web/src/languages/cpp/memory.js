// What a program's memory shows after a run. The stack comes first, and grows down towards 0.

export const STACK_BYTES = 2 ** 24;

const NEAR_NULL = 2 ** 13; // bytes
const PATTERN = 0xaaaaaaaa | 0; // as a pointer it is out of bounds, so to follow it is a crash
const PAGE = 2 ** 12; // bytes, which a judge's system counts together
const SAMPLES = 509; // pages. It is prime, so as not to keep step with the rows of a table
const TOO_LITTLE_TO_MATTER = 2 ** 24; // bytes

/** @param {WebAssembly.Memory} memory */
const nearNull = (memory) => new Int32Array(memory.buffer, 0, NEAR_NULL / 4);

/** @param {WebAssembly.Memory} memory */
export const guardNull = (memory) => nearNull(memory).fill(PATTERN);

/** @param {WebAssembly.Memory} memory */
export const hasWrittenToNull = (memory) => nearNull(memory).some((word) => word !== PATTERN);

/** Past 0, it wraps round. @param {number} stackPointer */
export const isOutOfStack = (stackPointer) => stackPointer < 2 * NEAR_NULL;

/** A judge counts only the memory that is touched. That shows in what is no longer 0, or was
 * `filled`; zeros that a loop wrote are missed.
 * @param {WebAssembly.Memory} memory @param {Map<number, number>} filled from where, to where */
export function megabytesTouched({ buffer }, filled) {
  const bytes = buffer.byteLength - STACK_BYTES;
  if (bytes < TOO_LITTLE_TO_MATTER) return 0;
  const ranges = [...filled];
  let touched = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const at = STACK_BYTES + PAGE * Math.floor((bytes / PAGE) * (sample / SAMPLES));
    const wasFilled = ranges.some(([from, to]) => from <= at && at < to);
    if (wasFilled || !isBlank(new Int32Array(buffer, at, PAGE / 4))) touched++;
  }
  return Math.floor(((touched / SAMPLES) * bytes) / 2 ** 20);
}

/** @param {Int32Array} words */
function isBlank(words) {
  for (let at = 0; at < words.length; at++) if (words[at]) return false;
  return true;
}
