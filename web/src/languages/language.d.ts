import type { Order, Run } from "#generated/page";
import type { Service } from "../runtime/service.js";

export interface Program {
  /** Raw facts. Python gives the verdict. */
  run(order: Order): Promise<Run>;
}

export interface Language {
  /** The workers that it needs, in the order that they start. */
  services: Service[];
  /** Get ready for a source like this one. It never fails: a service keeps its own `fault`. */
  warmUp(source: string): void;
  /** What the compiler `said`, and the program unless that was an error. */
  prepare(source: string, signal: AbortSignal): Promise<{ said: string; program?: Program }>;
}
