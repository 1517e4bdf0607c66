// Play: the user rides the lift. Nothing here shows the answer before they arrive.

import "./play.css";
import { html, nothing } from "lit-html";
import { endChallenge, isSecret } from "../../app/challenge.js";
import { perPuzzle } from "../../app/per-puzzle.js";
import { python } from "../../app/solver.js";
import { state } from "../../app/state.js";
import { say, t } from "../../app/words.js";
import { picture } from "../../picture/picture.js";
import { bareScene, routeScene } from "../../picture/scenes.js";
import { openDialog } from "../../ui/dialogs/dialog.js";
import { errorBox, noAnswerYet } from "../../ui/messages.js";
import { singleTap } from "../../ui/second-tap.js";
import { Ride } from "./ride.js";

/** A or B, if the building has no such floor. */
function missingFloor({ k, start, goal } = state.puzzle) {
  return [start, goal].find((floor) => floor > k.length);
}

const riding = perPuzzle(async (solved) =>
  missingFloor(solved.puzzle) ? null : new Ride(await python.doors(solved.puzzle), solved),
);

export function prepare() {
  riding.prepare();
  if (riding.current()?.hasArrived) endChallenge();
}

export const scene = () => (state.isStale ? null : bareScene(state.puzzle));

export function draw() {
  const { puzzle, isStale } = state;
  const ride = riding.current();
  const shown = ride ? { ...routeScene(puzzle, ride.route), car: ride.floor } : bareScene(puzzle);
  return html`
    <div class="lead">
      <p class="intro">${t("play.rule")}</p>
      ${errorBox()} ${ride ? status(ride) : noRide()}
    </div>
    <section class="building card" aria-label=${t("building")}>${picture({ ...shown, isStale })}</section>
    <div class="rest">${ride ? panel(ride) : nothing}</div>`;
}

function noRide() {
  const floor = missingFloor();
  if (!floor || state.isStale) return noAnswerYet();
  return html`<div class="say secret"><p>${t("answer.no-floor", { floor, n: state.puzzle.k.length })}</p>${another()}</div>`;
}

const another = () =>
  html`<button class="primary" @click=${singleTap(() => openDialog("new"))}>${t("play.another")}</button>`;

/** @param {Ride} ride */
function status(ride) {
  const { hasArrived, floor, presses } = ride;
  return html`<div class="answer result">
    <span class="indicator" aria-hidden="true">${floor}</span>
    <div role="status">
      <p class="sentence">${t(hasArrived ? "play.arrived" : "play.standing", { floor, presses })}</p>
      <p class="remark">${remark(ride)}</p>
    </div>
  </div>`;
}

/** Before the first press, saying that the goal is out of reach would give the answer away. In a
 * challenge it would at any time, so only a hint says it. @param {Ride} ride */
function isSaidToBeLost(ride) {
  if (isSecret()) return ride.remark?.code === "play.lost";
  return ride.isLost && (ride.presses > 0 || ride.isStuck || ride.remark !== null);
}

/** @param {Ride} ride */
function remark(ride) {
  const { presses, best } = ride;
  if (ride.remark) return say(ride.remark);
  if (ride.hasArrived) return t(presses === best ? "play.best" : "play.not-best", { best });
  if (isSaidToBeLost(ride)) return say(ride.wayOut);
  if (ride.isStuck) return t("play.stuck");
  return t(isSecret() ? "play.challenge" : "play.task", { goal: ride.puzzle.goal });
}

/** Each control keeps its place for the whole ride. What comes and goes does so at the end.
 * @param {Ride} ride */
function panel(ride) {
  const { presses, lastChance, hasArrived } = ride;
  const canGoBack = isSaidToBeLost(ride) && lastChance >= 0;
  const isOver = hasArrived || (ride.best < 0 && isSaidToBeLost(ride));
  return html`
    <div class="call-buttons">${callButton(ride, "up", "▲")}${callButton(ride, "down", "▼")}</div>
    <div class="ride-tools">
      ${tool("play.undo", presses > 0, () => ride.rewindTo(presses - 1))}
      ${tool("play.redo", ride.canRedo, () => ride.rewindTo(presses + 1))}
      ${tool("play.restart", presses > 0, () => ride.rewindTo(0))}
      ${tool("play.hint", !hasArrived, () => ride.hint())}
    </div>
    <div class="ways-on">
      ${giveUp(ride)}
      ${canGoBack ? html`<button class="primary" @click=${singleTap(() => ride.rewindTo(lastChance))}>${t("play.back", { floor: ride.route[lastChance] })}</button>` : nothing}
      ${isOver ? another() : nothing}
    </div>
    <p class="hint keys">${t("play.keys")}</p>`;
}

/** The answer takes the button's place and stays there, so a second tap presses nothing.
 * @param {Ride} ride */
function giveUp(ride) {
  const { best } = ride;
  if (isSecret()) return html`<button @click=${() => ride.giveUp()}>${t("play.give-up")}</button>`;
  if (!ride.hasGivenUp) return nothing;
  return html`<p class="given">${t(best < 0 ? "answer.no-route" : "play.fewest", { best })}</p>`;
}

/** A button that cannot work stays pressable, and says why.
 * @param {Ride} ride @param {"up" | "down"} way @param {string} arrow */
function callButton(ride, way, arrow) {
  const to = ride.target(way);
  const detail = to ? t("play.to", { to }) : say(ride.obstacle(way));
  return html`<button class="call ${way} ${to && !ride.hasArrived ? "" : "dead"}" @click=${() => ride.press(way)}>
    <strong><span aria-hidden="true">${arrow}</span> ${t(`button.${way}`)} ${ride.puzzle.k[ride.floor - 1]}</strong>
    <small>${ride.hasArrived ? t("play.over") : detail}</small>
  </button>`;
}

/** @param {string} name @param {boolean} isOn @param {() => void} action */
const tool = (name, isOn, action) =>
  html`<button aria-disabled=${!isOn} @click=${action}>${t(name)}</button>`;

/** @param {KeyboardEvent} event */
export function onKey({ key, ctrlKey, metaKey, shiftKey }) {
  const ride = riding.current();
  const letter = key.toLowerCase();
  if (!ride || ((ctrlKey || metaKey) && letter !== "z" && letter !== "y")) return false;
  const action = {
    arrowup: () => ride.press("up"),
    arrowdown: () => ride.press("down"),
    z: () => ride.rewindTo(ride.presses + (shiftKey ? 1 : -1)),
    y: () => ride.rewindTo(ride.presses + 1),
    r: () => ride.rewindTo(0),
    h: () => ride.hint(),
  }[letter];
  action?.();
  return Boolean(action);
}
