// A Play link is a challenge: no view shows its answer until the player arrives or gives up.
// A tab keeps every open challenge, since Back may return to any of them.

import { isSamePuzzle } from "./puzzle.js";
import { state, update } from "./state.js";
import { recallList, store } from "./storage.js";

/** @import { Puzzle } from "#generated/page" */

/** @param {Puzzle} puzzle */
const isOnScreen = (puzzle) => isSamePuzzle(puzzle, state.puzzle);

export const isSecret = () => state.challenges.some(isOnScreen);

export function startChallenge() {
  if (!isSecret()) keep([...state.challenges, state.puzzle]);
}

export function endChallenge() {
  if (isSecret()) keep(state.challenges.filter((puzzle) => !isOnScreen(puzzle)));
}

/** @param {Puzzle[]} challenges */
function keep(challenges) {
  const plain = challenges.map((puzzle) => ({ ...puzzle, k: [...puzzle.k] }));
  store("sessionStorage", "challenges", plain);
  update({ challenges });
}

export function recallChallenges() {
  const stored = recallList("challenges", "challenge");
  update({ challenges: stored.map((puzzle) => ({ ...puzzle, k: Int32Array.from(puzzle.k) })) });
}
