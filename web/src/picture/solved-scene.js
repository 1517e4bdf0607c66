/** @import { Mark, Scene, Solved } from "../types" */

/** @type {WeakMap<Solved, Scene>} */
const scenes = new WeakMap();

/** The route; or, where there is none, every floor that can be reached and how.
 * @param {Solved} solved @returns {Scene} */
export function solvedScene(solved) {
  const scene = scenes.get(solved) ?? makeScene(solved);
  scenes.set(solved, scene);
  return scene;
}

/** @param {Solved} solved @returns {Scene} */
function makeScene({ puzzle, route, reached, cameFrom }) {
  const scene = { puzzle, car: puzzle.start };
  const isVisited = new Uint8Array(puzzle.k.length + 1);
  for (const floor of route ?? reached ?? []) isVisited[floor] = 1;
  if (route) {
    const presses = { from: route.slice(0, -1), to: route.slice(1), first: 1 };
    return {
      ...scene,
      presses,
      mark: (floor) => (isVisited[floor] ? { kind: "stop" } : undefined),
    };
  }
  /** @type {(floor: number) => Mark | undefined} */
  const mark = (floor) => {
    if (floor === puzzle.start) return undefined;
    return isVisited[floor] ? { kind: "finished", label: "✓" } : { kind: "unseen" };
  };
  return { ...scene, presses: { from: cameFrom ?? [], to: reached ?? [] }, mark };
}
