// Where users' programs run: a worker that is cut off from the network and from the site.
//
// It starts from a data: URL, so its origin is opaque: no storage, no caches, no cookies.
// A frame starts it, so it inherits that frame's policy: no requests of any kind.

import { Refusal } from "./refusal.js";
import frameUrl from "./sandbox-frame.html?url";

/** @param {string} script the URL of a worker's script @param {AbortSignal} signal */
export async function spawnInSandbox(script, signal) {
  const frame = Object.assign(document.createElement("iframe"), { src: frameUrl, hidden: true });
  const loaded = new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    signal.addEventListener("abort", resolve);
  });
  document.body.append(frame);
  signal.addEventListener("abort", () => setTimeout(() => frame.remove()));
  const response = await fetch(script, { signal }).catch(() => null);
  await loaded;
  // A host's error page has no policy, and nothing may run under it.
  if (!response?.ok || !frame.contentDocument?.getElementById("policy")) {
    throw new Refusal("download.unreachable", { file: "sandbox" });
  }
  const url = `data:text/javascript,${encodeURIComponent(await response.text())}`;
  return new /** @type {typeof window} */ (frame.contentWindow).Worker(url, { type: "module" });
}
