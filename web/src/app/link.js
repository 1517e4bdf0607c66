// The link format: #n=5&a=1&b=5&k=3,3,1,2,5. Every link ever written must keep opening.

import limits from "#generated/limits.json";
import { Refusal } from "../runtime/refusal.js";

/** @import { Puzzle, Watched } from "#generated/page" */
/** @import { ViewName } from "./state.js" */
/** A view, and for Watch what it shows.
 * @typedef {{view: ViewName, search?: Watched["search"], hidesCode?: boolean}} Place */

/** @type {ViewName[]} */
export const VIEWS = ["solve", "watch", "play", "check"];

/** @type {Watched["search"][]} */
const SEARCHES = ["breadth", "late", "best", "depth", "unmark"];

const LONGEST_PLAIN_LINK = 2000;

// An ellipsis is not among these: it means that the link was cut.
const PUNCTUATION = /(?:[\p{Pe}\p{Pf}>"',;:!?，；：！？、。]|(?<!\.)\.(?!\.)){1,4}$/u;

/** A link's puzzle as text, which the page shows before Python is up. @param {Puzzle} puzzle */
export const textOf = ({ k, start, goal }) => `${k.length} ${start} ${goal}\n${k.join(" ")}\n0\n`;

export const tooManyBytes = () =>
  new Refusal("error.size", { megabytes: limits.MAX_INPUT_BYTES / 1e6 });

/** The address of this page, with no puzzle. @param {Place} place */
export const bareLink = (place) => addressOf(keysOf(place));

/** The address of this page, showing `puzzle`. Null if the puzzle must be packed to fit.
 * @param {Puzzle | null} puzzle @param {Place} place */
export function plainLink(puzzle, place) {
  if (!puzzle) return bareLink(place);
  if (puzzle.k.length > LONGEST_PLAIN_LINK) return null;
  const link = addressOf([...tripKeys(puzzle), ...keysOf(place), `k=${puzzle.k.join(",")}`]);
  return link.length <= LONGEST_PLAIN_LINK ? link : null;
}

/** The same, packed if need be. Null if the puzzle is too big for any link.
 * @param {Puzzle | null} puzzle @param {Place} place */
export async function encodeLink(puzzle, place) {
  const plain = plainLink(puzzle, place);
  if (plain || !puzzle) return plain;
  const packed = await pack(puzzle.k.join(","));
  const link = packed && addressOf([...tripKeys(puzzle), ...keysOf(place), `z=${packed}`]);
  return link && link.length <= limits.MAX_LINK_LENGTH ? link : null;
}

/** @param {string[]} keys */
const addressOf = (keys) => location.href.split("#")[0] + (keys.length ? `#${keys.join("&")}` : "");

/** @param {Puzzle} puzzle */
const tripKeys = ({ k, start, goal }) => [`n=${k.length}`, `a=${start}`, `b=${goal}`];

/** @param {Place} place */
function keysOf({ view, search, hidesCode }) {
  const keys = [];
  if (view !== "solve") keys.push(`view=${view}`);
  if (search && search !== "breadth") keys.push(`search=${search}`);
  if (hidesCode) keys.push("code=hidden");
  return keys;
}

/** Without the full stop or bracket that a sentence may have stuck to the link's end.
 * @param {string} fragment with its # */
function keysIn(fragment) {
  const keys = new URLSearchParams(fragment.slice(1));
  const [key, value] = [...keys].at(-1) ?? [];
  if (key && value) keys.set(key, value.replace(PUNCTUATION, ""));
  return keys;
}

/** @param {string} fragment with its # @returns {ViewName} */
export function viewOf(fragment) {
  const view = keysIn(fragment).get("view");
  return VIEWS.find((name) => name === view) ?? "solve";
}

/** @param {string} fragment with its # @returns {Place} */
export function placeOf(fragment) {
  const keys = keysIn(fragment);
  const view = viewOf(fragment);
  if (view !== "watch") return { view };
  const search = SEARCHES.find((name) => name === keys.get("search")) ?? "breadth";
  return { view, search, hidesCode: keys.get("code") === "hidden" };
}

/** The link's puzzle, or null if it claims none. Throws a Refusal if it is damaged.
 * @param {string} fragment with its # @returns {Promise<Puzzle | null>} */
export async function decodeLink(fragment) {
  if (fragment.length > limits.MAX_LINK_LENGTH) {
    throw new Refusal("link.long", { most: limits.MAX_LINK_LENGTH });
  }
  const keys = keysIn(fragment);
  if (![..."nabkz"].some((key) => keys.has(key))) return null;
  const floors = keys.has("n") ? floorNumber(keys, "n") : null;
  if (floors && floors > limits.MAX_FLOORS) throw tooManyFloors();
  const [start, goal] = [floorNumber(keys, "a"), floorNumber(keys, "b")];
  const packed = keys.get("z");
  const list = keys.get("k") ?? (packed && (await unpack(packed)));
  if (!list) throw new Refusal("link.missing", { key: "k" });

  const numerals = list.replace(/,$/, "").split(",");
  if (floors && numerals.length !== floors) {
    const code = numerals.length < floors ? "link.cut" : "link.extra";
    throw new Refusal(code, { n: floors, found: numerals.length });
  }
  const k = new Int32Array(numerals.length);
  numerals.forEach((numeral, index) => {
    k[index] = Math.min(wholeNumber("k", numeral), limits.MAX_K);
  });
  return { k, start, goal };
}

/** @param {URLSearchParams} keys @param {string} key */
function floorNumber(keys, key) {
  const numeral = keys.get(key);
  if (!numeral) throw new Refusal("link.missing", { key });
  const number = wholeNumber(key, numeral);
  if (number < 1 || !Number.isSafeInteger(number)) throw badValue(key, numeral);
  return number;
}

/** @param {string} key @param {string} numeral */
function wholeNumber(key, numeral) {
  if (!/^ *[0-9]+ *$/.test(numeral)) throw badValue(key, numeral);
  return Number(numeral);
}

/** @param {string} key @param {string} numeral */
const badValue = (key, numeral) => new Refusal("link.value", { key, word: numeral.slice(0, 24) });

const tooManyFloors = () => new Refusal("link.floors", { most: limits.MAX_FLOORS });

/** Raw deflate, in unpadded base64url. Null if no link could hold that much.
 * @param {string} text */
async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if (bytes.length > limits.MAX_LINK_LENGTH) return null;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops as soon as the text passes a limit: 100 kB of link can unpack to 75 MB.
 * @param {string} packed */
async function unpack(packed) {
  let text = "";
  let floors = 1;
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const reader = inSips(bytes)
      .pipeThrough(new DecompressionStream("deflate-raw"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      text += piece.value;
      floors += piece.value.split(",").length - 1;
      if (floors > limits.MAX_FLOORS) throw tooManyFloors();
      if (text.length > limits.MAX_INPUT_BYTES) throw tooManyBytes();
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("link.packed");
  }
  return text;
}

/** A decompressor unpacks all of whatever it is handed, so hand it little at a time.
 * @param {Uint8Array<ArrayBuffer>} bytes @returns {ReadableStream<BufferSource>} */
function inSips(bytes) {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      if (at >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(at, at + 1024));
      at += 1024;
    },
  });
}
