// The service worker. Every file but index.html has its contents' hash in its name, so one cache
// can hold several versions without mixing them. A new version takes over once it is cached
// whole. Open pages go on with their own files, and the next visit gets the new index.html.

import { PrecacheController } from "workbox-precaching";
import packs from "#generated/packs.json";
import { cacheName } from "./cache-name.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = cacheName(location.href);
const { scope } = worker.registration;

const precache = new PrecacheController({ cacheName: CACHE });
precache.addToCacheList(/** @type {any} */ (self).__WB_MANIFEST);

worker.addEventListener("install", (event) => {
  event.waitUntil(
    Promise.all([precache.install(event), renewPacks()]).then(() => worker.skipWaiting()),
  );
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  // The page looks for packs itself, as it must be able to replace a damaged one.
  if (!event.request.url.endsWith(".pack")) event.respondWith(respond(event.request));
});
// Installing fetches only what the cache lacks, so doing it again mends a cache that was deleted.
worker.addEventListener("message", (event) =>
  event.waitUntil(precache.install(event).then(() => tidy(event.data.tidyFor))),
);

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname.replace(/\/$/, "/index.html");
  const key = precache.getCacheKeyForURL(url) ?? url;
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** Check goes on working offline after a deploy: fetch each on-demand pack that has changed, if
 * the user has an older version of it. */
async function renewPacks() {
  const cache = await caches.open(CACHE);
  const cached = (await cache.keys()).map(({ url }) => url);
  for (const { file, url, hash } of Object.values(packs)) {
    const isWanted =
      cached.some((old) => old.includes(`/${file}`)) && !precache.getCacheKeyForURL(url);
    if (!isWanted || cached.includes(scope + url)) continue;
    const digest = hash.replace(/../g, (byte) => String.fromCharCode(Number.parseInt(byte, 16)));
    await cache.add(new Request(url, { integrity: `sha256-${btoa(digest)}` }));
  }
}

/** Delete other versions' files, if the only open page is of this version and none is on its way.
 * @param {string} script one of that page's files */
async function tidy(script) {
  const cache = await caches.open(CACHE);
  const cached = await cache.keys();
  const { installing, waiting } = worker.registration;
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone =
    pages.filter(({ url, frameType }) => url.startsWith(scope) && frameType !== "nested").length ===
    1;
  if (!isAlone || installing || waiting || !precache.getCacheKeyForURL(script)) return;
  const needed = [
    ...precache.getURLsToCacheKeys().values(),
    ...Object.values(packs).map(({ url }) => scope + url),
  ];
  await Promise.all(cached.filter(({ url }) => !needed.includes(url)).map((x) => cache.delete(x)));
}
