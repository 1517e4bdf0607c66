// Clang counts a step by calling a function of support.c, and the call takes longer than the step.
// So in the linked program, each such call is replaced by what that function does.
// The library was compiled with no such calls. Each of its functions is made to count one step.

import { joined } from "./joined.js";
import { HEADER_BYTES, Reader } from "./wasm-reader.js";

export const STEP_FUNCTION = "__sanitizer_cov_trace_pc";

const [EXPORT_SECTION, CODE_SECTION] = [7, 10];
const [UNREACHABLE, IF, END, CALL, GLOBAL_GET, GLOBAL_SET] = [0x00, 0x04, 0x0b, 0x10, 0x23, 0x24];
const [NO_RESULT, CONSTANT, IS_LESS, SUBTRACT] = [0x40, 0x41, 0x48, 0x6b];

/** LEB128 in five bytes, as the linker writes every call's target. @param {number} value */
const padded = (value) =>
  [0, 7, 14, 21, 28].map((at) => ((value >> at) & 127) | (at < 28 ? 128 : 0));

/** --steps. @param {number} steps the global's index */
function countCode(steps) {
  return [GLOBAL_GET, ...padded(steps), CONSTANT, 1, SUBTRACT, GLOBAL_SET, ...padded(steps)];
}

/** if (steps < 0) trap. @param {number} steps */
function trapCode(steps) {
  return [GLOBAL_GET, ...padded(steps), CONSTANT, 0, IS_LESS, IF, NO_RESULT, UNREACHABLE, END];
}

/** @param {Uint8Array} wasm @returns {Record<string, number>} each one's index */
function exportsOf(wasm) {
  const reader = new Reader(wasm, HEADER_BYTES);
  reader.enter((id) => id === EXPORT_SECTION);
  const entries = Array.from({ length: reader.number() }, () => {
    const name = reader.name();
    reader.number(); // its kind
    return [name, reader.number()];
  });
  return Object.fromEntries(entries);
}

/** @param {Uint8Array} body @param {number[]} old @param {number[]} fresh */
function replaced(body, old, fresh) {
  const pieces = [];
  let from = 0;
  for (let at = body.indexOf(old[0]); at >= 0; at = body.indexOf(old[0], at + 1)) {
    if (!old.every((byte, offset) => body[at + offset] === byte)) continue;
    pieces.push(body.subarray(from, at), fresh);
    from = at + old.length;
  }
  return joined([...pieces, body.subarray(from)]);
}

/** @param {Uint8Array} body @param {number[]} code */
function beginningWith(body, code) {
  const reader = new Reader(body, 0);
  const kindsOfLocal = reader.number();
  for (let at = 0; at < 2 * kindsOfLocal; at++) reader.number(); // how many, and their type
  return joined([body.subarray(0, reader.at), code, body.subarray(reader.at)]);
}

/** @param {Uint8Array} bytes */
const withLength = (bytes) => joined([padded(bytes.length), bytes]);

/** The six bytes of a call could also be part of a constant. If that spoils the program, the
 * calls stay. @param {Uint8Array<ArrayBuffer>} wasm */
export function withStepsInlined(wasm) {
  const exported = exportsOf(wasm);
  const call = [CALL, ...padded(exported[STEP_FUNCTION])];
  const count = countCode(exported.__steps_left);
  const step = [...count, ...trapCode(exported.__steps_left)];

  const reader = new Reader(wasm, HEADER_BYTES);
  reader.enter((id) => id === CODE_SECTION);
  const before = wasm.subarray(0, reader.sectionAt);
  const bodies = Array.from({ length: reader.number() }, () => {
    const body = reader.bytesWithLength();
    const counting = replaced(body, call, step);
    return withLength(counting.length > body.length ? counting : beginningWith(body, count));
  });
  const code = withLength(joined([padded(bodies.length), ...bodies]));
  const inlined = joined([before, [CODE_SECTION], code, wasm.subarray(reader.at)]);
  return WebAssembly.validate(inlined) ? inlined : wasm;
}
