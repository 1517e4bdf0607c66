// The scenes that several views draw.

/** @import { Puzzle, Solved } from "#generated/page" */
/** @import { Mark, Scene } from "./scene" */

/** @type {WeakMap<Solved, Scene>} */
const scenes = new WeakMap();

/** The building, with nothing given away. @param {Puzzle} puzzle @returns {Scene} */
export const bareScene = (puzzle) => ({ puzzle, car: puzzle.start });

/** @param {Puzzle} puzzle @param {Int32Array | number[]} route @returns {Scene} */
export function routeScene(puzzle, route) {
  const isStop = flags(puzzle, route);
  return {
    ...bareScene(puzzle),
    presses: { from: route.slice(0, -1), to: route.slice(1), first: 1 },
    mark: (floor) => (isStop[floor] ? { kind: "stop" } : undefined),
  };
}

/** The route; or, where there is none, every floor that can be reached and how.
 * @param {Solved} solved @returns {Scene} */
export function solvedScene(solved) {
  const { puzzle, route } = solved;
  const scene =
    scenes.get(solved) ?? (route.length ? routeScene(puzzle, route) : reachScene(solved));
  scenes.set(solved, scene);
  return scene;
}

/** @param {Solved} solved @returns {Scene} */
function reachScene({ puzzle, reached, cameFrom }) {
  const isReached = flags(puzzle, reached);
  /** @type {(floor: number) => Mark | undefined} */
  const mark = (floor) => {
    if (floor === puzzle.start) return undefined;
    return isReached[floor] ? { kind: "finished", label: "✓" } : { kind: "unseen" };
  };
  return { ...bareScene(puzzle), presses: { from: cameFrom, to: reached }, mark };
}

/** @param {Puzzle} puzzle @param {Iterable<number>} floors */
function flags(puzzle, floors) {
  const isAmong = new Uint8Array(puzzle.k.length + 1);
  for (const floor of floors) isAmong[floor] = 1;
  return isAmong;
}
