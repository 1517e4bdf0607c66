// A Play link is a challenge: no view shows its answer until the player arrives or gives up.

import { isSamePuzzle } from "./puzzle.js";
import { state, update } from "./state.js";
import { recall, store } from "./storage.js";

/** @import { Puzzle } from "#generated/page" */

export const isSecret = () =>
  state.challenge !== null && isSamePuzzle(state.challenge, state.puzzle);

/** @param {Puzzle | null} challenge */
export function setChallenge(challenge) {
  store("sessionStorage", "challenge", challenge && { ...challenge, k: [...challenge.k] });
  update({ challenge });
}

export function recallChallenge() {
  const saved = recall("sessionStorage", "challenge");
  update({ challenge: saved && { ...saved, k: Int32Array.from(saved.k) } });
}
