// The page's side of working offline. The other side is offline-worker.js.

/** Have the service worker keep the site, and mend what its cache has lost. */
export async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("./offline-worker.js");
  await registration.update();
  registration.active?.postMessage({ tidyFor: import.meta.url });
}
