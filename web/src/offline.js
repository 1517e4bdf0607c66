// The page's side of working offline. The other side is workers/offline-worker.js.

import { cacheName } from "./cache-name.js";
import { downloaded } from "./python/download.js";

let isStarted = false;

/** Call it after an answer: caching should never compete with the first one. */
export function keepForOffline() {
  if (isStarted) return;
  isStarted = true;
  setTimeout(() => install().catch(() => {}), 200); // without it, the page still works online
}

async function install() {
  await keepDownloads();
  const registration = await navigator.serviceWorker.register("./offline-worker.js");
  await registration.update();
  navigator.serviceWorker.controller?.postMessage({ tidyFor: import.meta.url });
}

/** Hand the cache the runtime that we hold already, so that it is never downloaded twice. */
export async function keepDownloads() {
  const cache = await caches.open(cacheName(location.href));
  for (const [url, bytes] of downloaded) {
    if (!url.endsWith(".js") && !(await cache.match(url)))
      await cache.put(url, new Response(bytes));
  }
}
