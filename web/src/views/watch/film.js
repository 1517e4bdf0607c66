// A search's steps, and where in them the viewer is.

import { Player } from "../../ui/player.js";

/** @import { Puzzle, Trace } from "#generated/page" */
/** @import { Mark } from "../../picture/scene" */

export class Film extends Player {
  #places;

  /** @param {Trace} trace @param {Puzzle} puzzle @param {"breadth" | "depth"} way */
  constructor(trace, puzzle, way) {
    super(trace.steps.length);
    this.trace = trace;
    this.puzzle = puzzle;
    this.way = way;
    this.longestQueue = Math.max(...trace.steps.map((step) => step.waiting.length));
    this.#places = new Map(trace.order.map((floor, place) => [floor, place]));
  }

  get step() {
    return this.trace.steps[this.at];
  }

  /** The part of the route that has been traced back so far. */
  get tracedRoute() {
    const { route } = this.trace;
    const { kind, to } = this.step;
    return kind === "back" || kind === "route" ? route.slice(route.indexOf(to)) : [];
  }

  /** The one floor that building and tree mark as current; 0 for none. */
  get current() {
    const { kind, floor } = this.step;
    return kind === "start" || kind === "end" ? 0 : (this.tracedRoute[0] ?? floor);
  }

  /** @param {number} floor one that the search reaches */
  distanceOf(floor) {
    return this.trace.distance[this.#places.get(floor) ?? 0];
  }

  /** @param {number} floor @returns {Mark["kind"]} */
  kindOf(floor) {
    const { waiting, reached } = this.step;
    if ((this.#places.get(floor) ?? reached) >= reached) return "unseen";
    if (floor === this.current) return "current";
    return waiting.includes(floor) ? "queued" : "finished";
  }
}
