// The page's side of working offline. The other side is workers/offline-worker.js.

import { cacheName } from "./cache-name.js";
import { downloaded } from "./python/download.js";
import { state } from "./state.js";

let isStarted = false;
let lull = 0;

/** Call it after each answer. Caching waits for a lull, so that it competes with none. */
export function keepForOffline() {
  if (isStarted) return;
  clearTimeout(lull);
  lull = window.setTimeout(() => {
    if (state.isBusy) return keepForOffline();
    isStarted = true;
    install().catch(() => {}); // without it, the page still works online
  }, 700);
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
