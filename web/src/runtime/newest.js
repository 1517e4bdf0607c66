/** For requests of which only the newest counts: each call aborts the signal of the one before. */
export function newest() {
  let current = new AbortController();
  return () => {
    current.abort();
    current = new AbortController();
    return current.signal;
  };
}

/** A controller that can end by itself, and ends with `signal` at the latest.
 * @param {AbortSignal} signal */
export function within(signal) {
  const inner = new AbortController();
  if (signal.aborted) inner.abort(signal.reason);
  signal.addEventListener("abort", () => inner.abort(signal.reason), { signal: inner.signal });
  return inner;
}
