// When to stop running requests, and answer.

import limits from "#generated/limits.json";

/** @import { Facts, RunRequest } from "#generated/page" */

const LONGEST_TURN = 50; // milliseconds

/** After such a run, the checker is asked again what it wants. @param {Facts} facts */
export const isSlow = ({ limitExceeded, effort }) =>
  Boolean(limitExceeded) || effort > limits.SLOW_EFFORT;

/** A worker runs the first few requests at once, to spare messages.
 * @param {RunRequest[]} requests @param {(request: RunRequest) => Facts} run */
export function runSome(requests, run) {
  const began = performance.now();
  const done = [];
  for (const request of requests) {
    if (request.build !== requests[0].build) break;
    const facts = run(request);
    done.push(facts);
    if (isSlow(facts) || performance.now() - began > LONGEST_TURN) break;
  }
  return done;
}
