// Files that take the device seconds to make, kept for its later visits. A store that is missing,
// full, cleared or damaged only means making them again.

import { bytesToHex } from "@noble/hashes/utils.js";
import { cacheName } from "./cache-name.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const MOST_FILES = 3;

/** Not the site's cache, from which the service worker deletes what it does not know. */
const SHELF = `${cacheName(location.href)}made-here`;

/** @param {Bytes} bytes */
const hashOf = async (bytes) =>
  bytesToHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));

/** @param {unknown} recipe */
const addressOf = (recipe) => hashOf(new TextEncoder().encode(JSON.stringify(recipe)));

/** @param {unknown} recipe */
async function find(recipe) {
  const response = await caches.match(await addressOf(recipe), { cacheName: SHELF });
  if (!response) return undefined;
  const bytes = new Uint8Array(await response.arrayBuffer());
  return response.headers.get("ETag") === (await hashOf(bytes)) ? bytes : undefined;
}

/** @param {unknown} recipe @param {Bytes} bytes */
async function keep(recipe, bytes) {
  const cache = await caches.open(SHELF);
  const headers = { ETag: await hashOf(bytes) };
  try {
    await cache.put(await addressOf(recipe), new Response(bytes, { headers }));
  } catch {
    await caches.delete(SHELF); // the device is full, and other things need the room more
  }
  const oldestFirst = await cache.keys();
  for (const old of oldestFirst.slice(0, -MOST_FILES)) await cache.delete(old);
}

/** @param {unknown} recipe all that decides the file's contents, as plain data
 * @param {() => Promise<Bytes | undefined>} make */
export async function keptOrMade(recipe, make) {
  const kept = await find(recipe).catch(() => undefined);
  if (kept) return kept;
  const made = await make();
  if (made) keep(recipe, made).catch(() => {});
  return made;
}
