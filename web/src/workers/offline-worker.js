// The service worker. Every file but index.html has its contents' hash in its name, so one cache
// can hold several versions without mixing them. A new version takes over once it is cached
// whole. Open pages go on with their own files, and the next visit gets the new index.html.

import { PrecacheController } from "workbox-precaching";
import files from "../../generated/files.json";
import { cacheName } from "../cache-name.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = cacheName(location.href);

const precache = new PrecacheController({ cacheName: CACHE });
precache.addToCacheList(/** @type {any} */ (self).__WB_MANIFEST);

worker.addEventListener("install", (event) => {
  precache.install(event).then(() => worker.skipWaiting());
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(tidy(event.data.tidyFor)));

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname.replace(/\/$/, "/index.html");
  const key = precache.getCacheKeyForURL(url) ?? url;
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** Delete other versions' files, if the only open page is of this version and none is on its way.
 * @param {string} script one of that page's files */
async function tidy(script) {
  const cache = await caches.open(CACHE);
  const cached = await cache.keys();
  const { scope, installing, waiting } = worker.registration;
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter((page) => page.url.startsWith(scope)).length === 1;
  if (!isAlone || installing || waiting || !precache.getCacheKeyForURL(script)) return;
  const needed = [...precache.getURLsToCacheKeys().values(), scope + files.library.url];
  await Promise.all(cached.filter(({ url }) => !needed.includes(url)).map((x) => cache.delete(x)));
}
