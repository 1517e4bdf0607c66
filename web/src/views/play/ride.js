// A player's ride. Python says where each button leads; this only remembers where the player went.

import { endChallenge, isSecret } from "../../app/challenge.js";
import { textOf } from "../../app/link.js";
import { update } from "../../app/state.js";
import { recallList, store } from "../../app/storage.js";

/** @import { Doors, Message, Solved } from "#generated/page" */

/** One for each puzzle that was played in this tab, since Back may return to any of them. */
const rides = new Map(recallList("rides", "ride").map((ride) => [ride.text, ride]));

export class Ride {
  #doors;
  #text;
  /** Every floor stopped at, those undone included. Undo and redo only move `presses`.
   * @type {number[]} */
  #stops;
  presses = 0;
  /** What the last action had to say, if it did not move the lift. @type {Message | null} */
  remark = null;
  hasGivenUp = false;

  /** It goes on from where it was left. @param {Doors} doors @param {Solved} solved */
  constructor(doors, { puzzle, presses }) {
    this.#doors = doors;
    this.#text = textOf(puzzle);
    this.#stops = [puzzle.start];
    this.puzzle = puzzle;
    this.best = presses;
    const saved = rides.get(this.#text);
    if (saved) [this.#stops, this.presses] = [saved.stops, saved.presses];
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

  get isStuck() {
    return !this.hasArrived && !this.target("up") && !this.target("down");
  }

  /** After how many presses the goal was last in reach; -1 if it never was. */
  get lastChance() {
    return this.route.findLastIndex((floor) => this.#doors.hint[floor - 1]);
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
    return { code: k ? `play.past-${way}` : "play.zero", values: { to } };
  }

  /** What to say where the goal is out of reach. @returns {Message} */
  get wayOut() {
    const { lastChance, presses } = this;
    if (lastChance < 0)
      return { code: isSecret() ? "play.hint-reach" : "play.impossible", values: {} };
    return {
      code: "play.lost",
      values: { back: presses - lastChance, floor: this.#stops[lastChance] },
    };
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
    rides.set(this.#text, { text: this.#text, stops: this.#stops, presses: this.presses });
    store("sessionStorage", "rides", [...rides.values()]);
    this.#say(null);
  }

  hint() {
    if (this.hasArrived) return;
    const way = this.#doors.hint[this.floor - 1] > this.floor ? "up" : "down";
    this.#say(this.isLost ? this.wayOut : { code: `play.hint-${way}`, values: {} });
  }

  giveUp() {
    endChallenge();
    this.hasGivenUp = true;
    this.#say({
      code: this.best < 0 ? "play.impossible" : "play.answer",
      values: { best: this.best },
    });
  }

  /** @param {Message | null} remark */
  #say(remark) {
    this.remark = remark;
    update();
  }
}
