// Downloads the runtime's files, watching for what Pyodide's own loader would hang on.

import { Refusal } from "../refusal.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{url: string, size: number}} RuntimeFile */

/** Kept for the offline cache, the sandbox and restarts. @type {Map<string, Bytes>} */
export const downloaded = new Map();

/** Files whose copy in the browser's HTTP cache may be bad. @type {Set<string>} */
const distrusted = new Set();

/** @param {string} url */
export const nameOf = (url) => url.slice(url.lastIndexOf("/") + 1);

/** @param {RuntimeFile} file */
export function distrust({ url }) {
  downloaded.delete(url);
  distrusted.add(url);
}

/** The size comes from the build, since a host reports the compressed length.
 * @param {RuntimeFile} file @param {AbortSignal} signal @param {(count: number) => void} onBytes */
export async function download({ url, size }, signal, onBytes) {
  const kept = downloaded.get(url);
  if (kept) {
    onBytes(size);
    return kept;
  }
  const file = nameOf(url);
  const cache = distrusted.has(url) ? "reload" : "default";
  distrusted.add(url);
  const response = await fetch(url, { signal, cache }).catch(() => {
    throw new Refusal("download.unreachable", { file });
  });
  if (!response.ok || !response.body) {
    throw new Refusal("download.status", { file, status: response.status });
  }
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let count = 0;
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      bytes.set(piece.value, count);
      count += piece.value.length;
      onBytes(piece.value.length);
    }
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal("download.wrong", { file });
  }
  if (count < size) throw new Refusal("download.cut", { file });
  distrusted.delete(url);
  downloaded.set(url, bytes);
  return bytes;
}
