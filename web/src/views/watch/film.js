// A search's steps, and where in them the viewer is.

import { Player } from "../../ui/player.js";

/** @import { Puzzle, Watched } from "#generated/page" */
/** @import { Mark } from "../../picture/scene" */

export class Film extends Player {
  /** @param {Watched} watched @param {Puzzle} puzzle */
  constructor({ search, cpp, python, playback, isDull }, puzzle) {
    super(playback.steps.length);
    this.search = search;
    /** @type {"breadth" | "depth"} */
    this.way = search === "breadth" || search === "late" ? "breadth" : "depth";
    this.canRepeat = search !== "breadth" && search !== "depth";
    this.listings = { cpp, python };
    this.playback = playback;
    this.isDull = isDull;
    this.puzzle = puzzle;
  }

  get step() {
    return this.playback.steps[this.at];
  }

  /** The arrival that the step works on. */
  get current() {
    return this.playback.arrivals[this.step.current];
  }

  get isOver() {
    return this.at === this.last;
  }

  /** The arrivals so far. */
  get reached() {
    return this.playback.arrivals.slice(0, this.step.reached);
  }

  /** The places, among the arrivals, of the route that its answer counts; empty if it has none. */
  get route() {
    const { answer = -1, steps } = this.playback;
    return answer < 0 ? [] : this.#pathTo(steps[this.last].current);
  }

  /** The places of those in the queue, or of the open calls. The next to go on comes first. */
  get waiting() {
    const { kind, current, visited, reached } = this.step;
    if (this.way === "breadth")
      return Array.from({ length: reached - visited }, (_, place) => visited + place);
    if (kind === "print") return [];
    return this.#pathTo(kind === "add" ? reached - 1 : current).reverse();
  }

  /** How often it has worked on each floor, from floor 1 up. */
  get visits() {
    const visits = new Int32Array(this.puzzle.k.length);
    for (const { floor } of this.playback.arrivals.slice(0, this.step.visited)) visits[floor - 1]++;
    return visits;
  }

  /** The state of each arrival so far. @returns {Mark["kind"][]} */
  get kinds() {
    const { kind, current } = this.step;
    const hasCurrent = kind === "print" ? this.route.length > 0 : kind !== "start";
    const waiting = new Set(this.waiting);
    return this.reached.map((_, place) => {
      if (hasCurrent && place === current) return "current";
      return waiting.has(place) ? "queued" : "finished";
    });
  }

  /** From the start. @param {number} end */
  #pathTo(end) {
    const places = [];
    for (let at = end; at >= 0; at = this.playback.arrivals[at].parent) places.unshift(at);
    return places;
  }
}
