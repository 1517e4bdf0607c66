import type { Build, Built, Facts, RunRequest } from "#generated/page";
import type { Service } from "../runtime/service.js";

/** Runs the first request, and perhaps more, and gives raw facts. Python says how each run ended. */
export type Run = (requests: RunRequest[]) => Promise<Facts[]>;

export interface Language {
  /** The workers that it needs, in the order that they start. */
  services: Service[];
  /** Get ready for a source like this one. It never fails: a service keeps its own `fault`. */
  warmUp(source: string): void;
  /** What the compiler said, and a way to `run` the program unless that was an error. */
  build(build: Build, signal: AbortSignal): Promise<{ built: Built; run?: Run }>;
}
