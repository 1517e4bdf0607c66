// Play: the user rides the lift. Nothing here shows the answer before they arrive.

import "./play.css";
import { html, nothing } from "lit-html";
import { errorBox, noAnswerYet } from "../messages.js";
import { perAnswer } from "../python/per-answer.js";
import { openDialog } from "../sharing.js";
import { state } from "../state.js";
import { say, t } from "../words.js";
import { Ride } from "./ride.js";

/** @import { Parts, Scene } from "../types" */

const riding = perAnswer("play", (doors, solved) => new Ride(doors, solved));

const currentRide = () => (state.puzzle.start <= state.puzzle.k.length ? riding() : null);

/** @returns {Parts} */
export function parts() {
  const { puzzle, span } = state;
  const { k, start } = puzzle;
  const ride = currentRide();
  if (!ride) {
    const why = start > k.length && t("answer.no-floor", { floor: start, n: k.length });
    const lead = html`${errorBox()}${why ? html`<p class="say">${why}</p>` : noAnswerYet()}`;
    return { lead, scene: { puzzle, car: start, isStale: !span } };
  }
  const { route } = ride;
  /** @type {Scene} */
  const scene = {
    puzzle,
    car: ride.floor,
    presses: { from: route.slice(0, -1), to: route.slice(1), first: 1 },
    mark: (floor) => (route.includes(floor) ? { kind: "stop" } : undefined),
  };
  return {
    lead: html`${errorBox()}
      <div class="answer result">
        <span class="indicator" aria-hidden="true">${ride.floor}</span>
        <div role="status">
          <p class="sentence">${headline(ride)}</p>
          <p class="remark">${remark(ride)}</p>
        </div>
      </div>`,
    scene,
    rest: html`
      <div class="call-buttons">${callButton(ride, "up", "▲")}${callButton(ride, "down", "▼")}</div>
      <div class="ride-tools">
        ${tool("play.undo", ride.presses > 0, () => ride.rewindTo(ride.presses - 1))}
        ${tool("play.redo", ride.canRedo, () => ride.rewindTo(ride.presses + 1))}
        ${tool("play.restart", ride.presses > 0, () => ride.rewindTo(0))}
        ${tool("play.hint", !ride.hasArrived, () => ride.hint())}
      </div>
      ${ride.hasArrived ? html`<button class="primary another" @click=${() => openDialog("new", scene)}>${t("play.another")}</button>` : nothing}
      <p class="hint keys">${t("play.keys")}</p>`,
  };
}

/** @param {KeyboardEvent} event */
export function onKey({ key, ctrlKey, metaKey, shiftKey }) {
  const ride = currentRide();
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

/** @param {Ride} ride */
function headline({ hasArrived, floor, presses }) {
  return t(hasArrived ? "play.arrived" : "play.standing", { floor, presses });
}

/** @param {Ride} ride */
function remark(ride) {
  const { presses, best } = ride;
  if (ride.remark) return say(ride.remark);
  if (ride.hasArrived) return t(presses === best ? "play.best" : "play.not-best", { best });
  // Before the first press, saying that the goal is out of reach would give the answer away.
  const hasTried = presses > 0 || !(ride.target("up") || ride.target("down"));
  return ride.isLost && hasTried ? t(ride.lostCode) : t("play.task", { goal: ride.puzzle.goal });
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
