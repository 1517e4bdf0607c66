// Watch: the search, one line of code at a time.

import "./watch.css";
import { html, nothing } from "lit-html";
import limits from "#generated/limits.json";
import { isSecret } from "../../app/challenge.js";
import { openSearch } from "../../app/input.js";
import { perPuzzle } from "../../app/per-puzzle.js";
import { python } from "../../app/solver.js";
import { state, update } from "../../app/state.js";
import { t } from "../../app/words.js";
import { shaftMark } from "../../picture/drawing.js";
import { picture } from "../../picture/picture.js";
import { bareScene } from "../../picture/scenes.js";
import { choice } from "../../ui/fields.js";
import { errorBox, noAnswerYet } from "../../ui/messages.js";
import { Player, scrubber, transport } from "../../ui/player.js";
import { singleTap } from "../../ui/second-tap.js";
import { secret } from "../../ui/secret.js";
import { comparison } from "./comparison.js";
import { Film } from "./film.js";
import { listing, runningLine } from "./listing.js";
import { sentence } from "./sentence.js";
import { tree } from "./tree.js";

/** @import { Mark, Scene } from "../../picture/scene" */
/** @import { Language } from "./listing.js" */

const SPEEDS = [0.5, 1, 2, 4, 16, 50];

/** Each way to search, and how it may mark floors. */
const MARKS = { breadth: ["breadth", "late"], depth: ["best", "depth", "unmark"] };

const watch = {
  language: /** @type {Language} */ ("cpp"),
  shown: /** @type {Film | undefined} */ (undefined),
};

const films = perPuzzle(async ({ puzzle }) => {
  if (obstacle(puzzle)) return null;
  const searches = await python.searches(puzzle);
  return Object.fromEntries(searches.map((one) => [one.search, new Film(one, puzzle)]));
});

const currentFilm = () => (isSecret() ? undefined : films.current()?.[state.search]);

/** Only the search on screen may play. */
export function prepare() {
  films.prepare();
  if (watch.shown !== currentFilm()) watch.shown?.pause();
  watch.shown = currentFilm();
}

function obstacle({ k, start } = state.puzzle) {
  const [n, most] = [k.length, limits.JUDGE_FLOORS];
  if (n > most) return t("watch.too-tall", { n, most });
  return start > n ? t("answer.no-floor", { floor: start, n }) : "";
}

/** @param {string} search */
const chooseSearch = (search) => update({ search: /** @type {Film["search"]} */ (search) });

/** @param {string} code a language, or "hidden" */
function chooseCode(code) {
  if (code === "cpp" || code === "python") watch.language = code;
  update({ hidesCode: code === "hidden" });
}

/** @param {number} speed */
function setSpeed(speed) {
  Player.speed = speed;
  update();
}

export function scene() {
  const film = currentFilm();
  return state.isStale ? null : film ? sceneOf(film) : bareScene(state.puzzle);
}

export function draw() {
  const film = currentFilm();
  const building = html`<section class="building card" aria-label=${t("building")}>
    ${picture(scene() ?? { ...bareScene(state.puzzle), isStale: true })} ${film ? key() : nothing}
  </section>`;
  if (!film) {
    const why = obstacle();
    const lead = isSecret() ? secret() : why ? html`<p class="say">${why}</p>` : noAnswerYet();
    return html`<div class="lead">${errorBox()}${lead}</div>${building}`;
  }
  const { hidesCode } = state;
  const { isOver, way } = film;
  const isReadable = !film.isPlaying || Player.speed <= 1;
  const speed = (/** @type {Event} */ e) =>
    setSpeed(Number(/** @type {HTMLSelectElement} */ (e.target).value));
  return html`<div class="stage ${film.canRepeat ? "with-visits" : ""}">
    <div class="story">
      ${errorBox()}
      <p class="say" role="status" aria-live=${isReadable ? "polite" : "off"}>${sentence(film, state.solved?.presses ?? 0)}</p>
      <div class="state">
        <div class="under-way ${isOver ? "over" : ""}">
          ${hidesCode ? nothing : runningLine(film, watch.language)}
          ${queue(film)}
        </div>
        ${isOver ? endings(film) : nothing}
      </div>
    </div>
    ${building}
    <section class="aside card" aria-label=${t("watch.tree")}><h2>${t("watch.tree")}</h2>${tree(film)}</section>
    ${transport(film)}
    <div class="rest">
      <div class="scrub">
        ${scrubber(film)}
        <select aria-label=${t("watch.speed")} @change=${speed}>
          ${SPEEDS.map((steps) => html`<option value=${steps} .selected=${steps === Player.speed}>${t("watch.pace", { steps })}</option>`)}
        </select>
      </div>
      <div class="choices">
        ${choice("watch.way", Object.keys(MARKS), way, (chosen) => chosen === way || chooseSearch(chosen))}
        ${choice("watch.code", ["cpp", "python", "hidden"], hidesCode ? "hidden" : watch.language, chooseCode)}
        ${choice("watch.marks", MARKS[way], state.search, chooseSearch)}
      </div>
      ${hidesCode ? nothing : listing(film, watch.language)}
    </div>
    ${lesson(film)}
    <p class="hint keys">${t("watch.keys")}</p>
  </div>`;
}

/** The arrows and Space work wherever a click has left the focus. A button that the keyboard has
 * reached keeps Space for itself. @param {KeyboardEvent} event */
export function onKey({ key, target, ctrlKey, metaKey }) {
  const film = currentFilm();
  const isOwnSpace = /** @type {Element} */ (target).matches(
    "a, button:not([data-clicked], nav [aria-current=true])",
  );
  if (!film || ctrlKey || metaKey) return false;
  // A presenter's clicker sends PageUp and PageDown.
  const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
  const at = by ? film.at + by : { Home: 0, End: film.last }[key];
  const faster = { "+": 1, "=": 1, "-": -1 }[key];
  if (at !== undefined) film.seek(at);
  else if (faster) setSpeed(SPEEDS[SPEEDS.indexOf(Player.speed) + faster] ?? Player.speed);
  else if (key === " " && !isOwnSpace) film.playOrPause();
  else return false;
  return true;
}

/** Breadth-first, beside the search on screen or else depth-first. @param {Film} film */
function endings(film) {
  const { breadth, depth } = films.current() ?? {};
  return comparison([breadth, film === breadth ? depth : film]);
}

/** Where this building has little to teach, offer one that has. @param {Film} film */
function lesson({ search, isDull }) {
  if (!isDull) return nothing;
  const label = t(search === "breadth" ? "watch.lesson.breadth" : "watch.lesson.mistake");
  return html`<button class="lesson" @click=${singleTap(() => openSearch(search))}>${label}</button>`;
}

/** @param {Film} film @returns {Scene} */
function sceneOf(film) {
  const { puzzle, step, current, reached } = film;
  const { kind, button, to = 0 } = step;
  const marks = marksOf(film);
  const route = film.isOver ? film.route.map((place) => reached[place].floor) : [];
  return {
    puzzle,
    visits: film.canRepeat ? film.visits : undefined,
    car: current.floor,
    mark: (floor) => marks.get(floor) ?? { kind: "unseen" },
    attempt: button ? { from: current.floor, to, isDropped: kind !== "add" } : undefined,
    presses: route.length
      ? { from: route.slice(0, -1), to: route.slice(1), first: 1 }
      : { from: [], to: [...marks.keys()] },
  };
}

/** A floor shows the presses of its latest arrival. @param {Film} film */
function marksOf({ search, step, reached, kinds, puzzle }) {
  /** @type {Map<number, Mark>} */
  const marks = new Map();
  reached.forEach(({ floor, presses }, place) => {
    const isCurrent = marks.get(floor)?.kind === "current";
    const kind = isCurrent ? "current" : kinds[place];
    const hasReturned = kind === "finished" || (kind === "current" && step.kind === "back");
    if (search === "unmark" && hasReturned && floor !== puzzle.goal) marks.delete(floor);
    else marks.set(floor, { kind, label: t("watch.presses", { presses }) });
  });
  return marks;
}

/** Its height is fixed, so that nothing moves as it grows. @param {Film} film */
const queue = ({ waiting, reached, way }) => html`
  <h2 id="queue">${t(`watch.waiting.${way}`, { count: waiting.length })}</h2>
  <div class="queue" role="group" aria-labelledby="queue" tabindex="0">
    ${waiting.map((place) => html`<span>${reached[place].floor}</span>`)}
  </div>`;

function key() {
  /** @type {Mark["kind"][]} */
  const kinds = ["queued", "current", "finished"];
  return html`<ul class="bar key">
    ${kinds.map(
      (kind) => html`<li>
        <svg class="drawing" viewBox="-19 -11 38 22" aria-hidden="true">${shaftMark({ kind, label: "" }, 0, 24)}</svg>
        ${t(`watch.key.${kind}`)}</li>`,
    )}
    <li>${t("watch.key.number")}</li>
  </ul>`;
}
