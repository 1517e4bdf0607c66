// The last resort, for work that no step counts: a library's. It is a clock that runs slow on a
// device that is slow or busy, since it measures the device as it goes.

const SAMPLE = JSON.stringify(Array.from({ length: 1000 }, (_, at) => [at]));
const DESKTOP_PACE = 5; // parses of the sample a millisecond

// Milliseconds.
export const TICK = 1000;
const TRIAL = 60; // many times a busy system's turn on the processor

/** How quick this thread is just now, where an idle desktop is 1. */
function speed() {
  const began = performance.now();
  let parses = 0;
  while (performance.now() - began < TRIAL) {
    JSON.parse(SAMPLE);
    parses++;
  }
  return parses / (performance.now() - began) / DESKTOP_PACE;
}

/** Gives the seconds that a desktop would have needed for the work since this call. Read it at
 * least once a TICK: a longer gap, such as a device's sleep, counts as one. */
export function workClock() {
  let seconds = 0;
  let tickedAt = performance.now();
  return () => {
    if (performance.now() - tickedAt >= TICK) {
      seconds += (Math.min(1, speed()) * TICK) / 1000;
      tickedAt = performance.now();
    }
    return seconds;
  };
}
