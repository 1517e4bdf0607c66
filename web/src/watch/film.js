// A search's steps, and where in them the viewer is.

import { isSamePuzzle } from "../puzzle.js";
import { state, update } from "../state.js";

/** @import { Mark, Puzzle } from "../types" */

/** See Step in solver/strange_lift/watch.py.
 * @typedef {{kind: string, line: number, floor: number, to: number, button: string,
 *   taken: number, reached: number}} Step */
/** The floors in the `order` of arrival, with where each `cameFrom` and its `distance`.
 * @typedef {{steps: Step[], order: number[], cameFrom: number[], distance: number[],
 *   route: number[]}} Trace */

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 16, 50];

export class Film {
  static speed = 1;
  at = 0;
  #timer = 0;
  #places;

  /** @param {Trace} trace @param {Puzzle} puzzle */
  constructor(trace, puzzle) {
    this.trace = trace;
    this.puzzle = puzzle;
    this.last = trace.steps.length - 1;
    this.#places = new Map(trace.order.map((floor, place) => [floor, place]));
  }

  get step() {
    return this.trace.steps[this.at];
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** The part of the route that has been traced back so far. */
  get tracedRoute() {
    const { route } = this.trace;
    const { kind, to } = this.step;
    return kind === "back" || kind === "route" ? route.slice(route.indexOf(to)) : [];
  }

  /** @param {number} floor one that the search reaches */
  distanceOf(floor) {
    return this.trace.distance[this.#places.get(floor) ?? 0];
  }

  /** @param {number} floor @returns {Mark} */
  markOf(floor) {
    const { taken, reached, kind } = this.step;
    const place = this.#places.get(floor) ?? reached;
    if (place >= reached) return { kind: "unseen" };
    const label = this.distanceOf(floor);
    if (place >= taken) return { kind: "queued", label };
    return { kind: place === taken - 1 && kind !== "end" ? "current" : "finished", label };
  }

  /** @param {number} at */
  seek(at) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.at = Math.min(Math.max(at, 0), this.last);
    update();
  }

  playOrPause() {
    if (this.isPlaying) this.seek(this.at);
    else this.#playFrom(this.at === this.last ? 0 : this.at + 1);
  }

  /** @param {number} at */
  #playFrom(at) {
    this.seek(at);
    if (this.at === this.last || state.view !== "watch" || !isSamePuzzle(state.puzzle, this.puzzle))
      return;
    this.#timer = window.setTimeout(() => this.#playFrom(this.at + 1), 1000 / Film.speed);
  }
}
