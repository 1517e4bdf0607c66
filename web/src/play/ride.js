// A player's ride. Python says where each button leads; this only remembers where the player went.

import { update } from "../state.js";

/** @import { Message, Solved } from "../types" */
/** For each floor, the floor that UP, DOWN and the best press lead to; 0 for none.
 * @typedef {{up: Int32Array, down: Int32Array, hint: Int32Array}} Doors */

export class Ride {
  #doors;
  /** Every floor stopped at, those undone included. Undo and redo only move `presses`. */
  #stops;
  presses = 0;
  /** What the last action had to say, if it did not move the lift. @type {Message | null} */
  remark = null;

  /** @param {Doors} doors @param {Solved} solved */
  constructor(doors, { puzzle, presses }) {
    this.#doors = doors;
    this.#stops = [puzzle.start];
    this.puzzle = puzzle;
    this.best = presses;
  }

  get route() {
    return this.#stops.slice(0, this.presses + 1);
  }

  get floor() {
    return this.#stops[this.presses];
  }

  get hasArrived() {
    return this.floor === this.puzzle.goal;
  }

  get isLost() {
    return !this.hasArrived && !this.#doors.hint[this.floor - 1];
  }

  get canRedo() {
    return this.presses < this.#stops.length - 1;
  }

  /** Where a button leads from here; 0 if it does nothing. @param {"up" | "down"} way */
  target(way) {
    return this.#doors[way][this.floor - 1];
  }

  /** Why a button does nothing. @param {"up" | "down"} way @returns {Message} */
  obstacle(way) {
    const k = this.puzzle.k[this.floor - 1];
    const to = this.floor + (way === "up" ? k : -k);
    return { code: k ? `play.past-${way}` : "play.zero", values: { to, n: this.puzzle.k.length } };
  }

  /** @param {"up" | "down"} way */
  press(way) {
    if (this.hasArrived) return;
    if (!this.target(way)) return this.#say(this.obstacle(way));
    this.#stops = [...this.route, this.target(way)];
    this.rewindTo(this.presses + 1);
  }

  /** @param {number} presses */
  rewindTo(presses) {
    this.presses = Math.min(Math.max(presses, 0), this.#stops.length - 1);
    this.#say(null);
  }

  hint() {
    if (this.hasArrived) return;
    const way = this.#doors.hint[this.floor - 1] > this.floor ? "up" : "down";
    this.#say({ code: this.isLost ? this.lostCode : `play.hint-${way}` });
  }

  get lostCode() {
    return this.best < 0 ? "play.impossible" : "play.lost";
  }

  /** @param {Message | null} remark */
  #say(remark) {
    this.remark = remark;
    update();
  }
}
