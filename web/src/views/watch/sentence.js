// What a step does, in words.

import { t } from "../../app/words.js";

/** @import { Film } from "./film.js" */

/** @param {Film} film @param {number} best the fewest presses */
export function sentence(film, best) {
  const { step, current, reached, visits, puzzle } = film;
  const { answer = 0 } = film.playback;
  const earlier = step.kind === "add" ? reached.slice(0, -1) : reached;
  const before = earlier.findLast(({ floor }) => floor === step.to)?.presses ?? -1;
  const mostVisits = Math.max(...visits);
  const code = step.kind === "print" ? ending(film, best, mostVisits) : underWay(film, before);
  return t(`watch.${code}`, {
    floor: current.floor,
    presses: current.presses,
    k: puzzle.k[current.floor - 1],
    button: step.button ? t(`button.${step.button}`) : "",
    to: step.to ?? 0,
    next: current.presses + 1,
    before,
    start: puzzle.start,
    goal: puzzle.goal,
    answer,
    best,
    count: visits.filter(Boolean).length,
    steps: film.last + 1,
    busiest: visits.indexOf(mostVisits) + 1,
    visits: mostVisits,
  });
}

/** @param {Film} film @param {number} best @param {number} mostVisits to one floor */
function ending({ search, playback: { answer } }, best, mostVisits) {
  if (answer !== best) return "step.longer";
  if (mostVisits > 1 && search !== "best") return "step.repeats";
  if (best < 0) return "step.no-route";
  return search === "depth" ? "depth.lucky" : "step.route";
}

/** @param {Film} film @param {number} before the presses that the press's floor had; -1 if none */
function underWay(film, before) {
  const { search, way, step, current } = film;
  const { kind } = step;
  const next = current.presses + 1;
  if (kind === "seen" && step.to === current.floor) return "step.stay";
  if (kind === "seen" && search === "depth" && next < before) return "step.shorter";
  if (kind === "seen" || kind === "outside" || kind === "stop") return `step.${kind}`;
  if (kind === "add" && before >= 0) {
    if (search === "late") return next === before ? "late.again" : "late.overwrite";
    if (search === "best" || step.to === film.puzzle.goal) return "depth.better";
  }
  if (search === "unmark" && kind === "back") return "unmark.back";
  if (search === "late" && kind !== "start") return `late.${kind}`;
  return way === "depth" ? `depth.${kind}` : `step.${kind}`;
}
