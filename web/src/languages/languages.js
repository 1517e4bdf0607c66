// The languages that run in the page, and what answers a check's asks with them.

import { newCAndCpp } from "./cpp/cpp.js";
import { newPython } from "./python/python.js";
import { isSlow } from "./slow.js";

/** @import { Ask, Reply } from "#generated/page" */
/** @import { Service } from "../runtime/service.js" */
/** @import { Run } from "./language" */
/** @typedef {ReturnType<typeof newLanguages>} Languages */

/** With workers of their own, which start when they are first needed. */
export function newLanguages() {
  const { c, cpp } = newCAndCpp();
  return { cpp, c, python: newPython() };
}

/** @type {WeakMap<Service, Promise<unknown>>} */
const lastJobs = new WeakMap();

/** Two checks may share a worker, which holds one program at a time.
 * @template Result @param {Service} service @param {() => Promise<Result>} job */
function inTurn(service, job) {
  const done = Promise.resolve(lastJobs.get(service)).then(job);
  lastJobs.set(
    service,
    done.then(
      () => {},
      () => {},
    ),
  );
  return done;
}

/** Keeps what it builds, for later asks.
 * @param {Languages} languages @param {AbortSignal} signal @returns {(ask: Ask) => Promise<Reply>} */
export function answering(languages, signal) {
  /** @type {Map<string, Run | undefined>} */
  const programs = new Map();
  return async ({ builds, requests }) => {
    /** @type {Reply} */
    const reply = { builts: [], facts: [] };
    for (const build of builds) {
      const language = languages[build.language];
      const [builder, runner = builder] = language.services;
      const { built, run } = await inTurn(builder, () => {
        signal.throwIfAborted();
        return language.build(build, signal);
      });
      programs.set(build.name, run && ((some) => inTurn(runner, () => run(some))));
      reply.builts.push(built);
    }
    while (reply.facts.length < requests.length && !reply.facts.some(isSlow)) {
      const waiting = requests.slice(reply.facts.length);
      const run = /** @type {Run} */ (programs.get(waiting[0].build));
      reply.facts.push(...(await run(waiting)));
    }
    return reply;
  };
}
