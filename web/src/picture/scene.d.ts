import type { TemplateResult } from "lit-html";
import type { Puzzle } from "#generated/page";

/** Press i goes from `from[i]` to `to[i]`. A route's presses are numbered, from `first`. */
export interface Presses {
  from: ArrayLike<number>;
  to: ArrayLike<number>;
  first?: number;
}

export interface Mark {
  kind: "unseen" | "queued" | "current" | "finished" | "stop";
  label?: string | number;
}

/** What the picture shows. */
export interface Scene {
  puzzle: Puzzle;
  car: number;
  presses?: Presses;
  /** A press being tried, which may leave the building. */
  attempt?: { from: number; to: number; isDropped: boolean };
  mark?: (floor: number) => Mark | undefined;
  /** How often a search has worked on each floor, from floor 1 up. It gets a column. */
  visits?: ArrayLike<number>;
  /** Controls laid over a floor's row; they replace its printed K. */
  controls?: (floor: number, columns: Columns, isFirstInView: boolean) => TemplateResult;
  /** The window goes to this floor, each time that the object is a new one. */
  focus?: { floor: number };
  /** The window goes back to the car when this changes. */
  subject?: number;
  /** The puzzle is no longer that of the text. */
  isStale?: boolean;
}

/** Edges of the building's columns, in pixels from the picture's middle. */
export interface Columns {
  left: number;
  shaft: number;
  plate: number;
  /** Where K ends. Without visits, that is `right`. */
  tally: number;
  right: number;
}
