// The data that modules share. What comes from Python is made in solver/strange_lift/page.py.

import type { TemplateResult } from "lit-html";

export type Values = Record<string, string | number>;
export type Span = [start: number, end: number];

/** A sentence still to be looked up in the catalogue. */
export interface Message {
  code: string;
  values?: Values;
  span?: Span;
}

/** `k[0]` is on floor 1. */
export interface Puzzle {
  k: Int32Array;
  start: number;
  goal: number;
}

/** Either a `route`, or the floors `reached` and where the lift `cameFrom` to each. */
export interface Solved {
  puzzle: Puzzle;
  presses: number;
  route?: Int32Array;
  reached?: Int32Array;
  cameFrom?: Int32Array;
}

/** A whole text, read and answered. */
export interface Batch {
  count: number;
  output: string;
  notes: Message[];
  error?: Message;
  agrees?: boolean;
}

export type ViewName = "solve" | "watch" | "play" | "check";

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
  /** Controls laid over a floor's row; they replace its printed K. */
  controls?: (floor: number, columns: Columns, isFirstInView: boolean) => TemplateResult;
  /** The puzzle is no longer that of the text. */
  isStale?: boolean;
}

/** Edges of the building's columns, in pixels from the picture's middle. */
export interface Columns {
  left: number;
  shaft: number;
  plate: number;
  right: number;
}

/** A view's parts, in reading order. */
export interface Parts {
  lead: unknown;
  scene: Scene;
  tools?: unknown;
  aside?: unknown;
  rest?: unknown;
}

export interface View {
  parts(): Parts;
  /** Keys pressed outside any field. Says whether it used the key. */
  onKey?(event: KeyboardEvent): boolean;
}
