// Packs: large files that the build has compressed. Each is downloaded when it is first needed,
// checked against its hash, and kept for offline use.

import { cacheName } from "./cache-name.js";
import { Refusal } from "./refusal.js";

/** @import { Call } from "./rpc.js" */
/** @typedef {{file: string, url: string, size: number, hash: string}} Pack */

/** Packs whose copy in the browser's HTTP cache may be bad. @type {Set<string>} */
const distrusted = new Set();

/** There is none on plain HTTP, or where storage is refused. Packs are then not kept. */
const shelf = async () => caches.open(cacheName(location.href));

/** @param {Pack} pack */
const kept = ({ url }) =>
  shelf()
    .then((cache) => cache.match(url, { ignoreVary: true }))
    .catch(() => undefined);

/** How many bytes of `packs` are still to download. @param {Pack[]} packs */
export async function bytesWanted(packs) {
  const sizes = await Promise.all(packs.map(async (pack) => ((await kept(pack)) ? 0 : pack.size)));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** A pack's contents.
 * @param {Pack} pack @param {Call} unpacker calls unpack-worker.js
 * @param {AbortSignal} signal @param {(count: number) => void} onBytes the count so far
 * @returns {Promise<Uint8Array>} */
export async function loadPack(pack, unpacker, signal, onBytes) {
  const { file, url, hash } = pack;
  const copy = await (await kept(pack))?.arrayBuffer().catch(() => null);
  if (copy) {
    onBytes(pack.size);
    const contents = await unpacker("unpack", new Uint8Array(copy), hash);
    if (contents) return contents;
  }
  const cache = copy || distrusted.has(url) ? "reload" : "default";
  distrusted.add(url);
  const packed = await download(pack, { signal, cache }, onBytes);
  const contents = await unpacker("unpack", packed.slice(), hash);
  if (!contents) throw new Refusal("download.damaged", { file });
  distrusted.delete(url);
  shelf()
    .then((cache) => cache.put(url, new Response(packed)))
    .catch(() => {});
  return contents;
}

/** The size comes from the build, since a host that compresses reports another.
 * @param {Pack} pack @param {RequestInit} options @param {(count: number) => void} onBytes */
async function download({ file, url, size }, options, onBytes) {
  const response = await fetch(url, options).catch(() => {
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
      onBytes(count);
    }
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal("download.wrong", { file });
  }
  if (count === size) return bytes;
  const isPage = response.headers.get("Content-Type")?.includes("text/html");
  throw new Refusal(isPage ? "download.wrong" : "download.cut", { file });
}
