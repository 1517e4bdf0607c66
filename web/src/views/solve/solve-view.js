// Solve: text or building in, answer out.

import "./solve.css";
import { html, nothing } from "lit-html";
import { isSecret } from "../../app/challenge.js";
import { openView } from "../../app/input.js";
import { isOutdated, state } from "../../app/state.js";
import { t } from "../../app/words.js";
import { picture } from "../../picture/picture.js";
import { bareScene, solvedScene } from "../../picture/scenes.js";
import { errorBox } from "../../ui/messages.js";
import { secret } from "../../ui/secret.js";
import { answer, casePicker, notes } from "./answer.js";
import { editor, editorBar, floorControls } from "./editor.js";
import { judgeInput } from "./judge-input.js";
import { judgeOutput } from "./judge-output.js";
import { hasShortRoute, route } from "./route.js";
import { undoOnKey, undoOnRequest } from "./undo.js";

/** @import { Scene } from "../../picture/scene" */

/** @returns {Scene} */
function drawn() {
  const { puzzle, solved, isStale, index } = state;
  // The last route stays up for the moment that an edit takes: less flicker, and less to redraw.
  const fits = solved?.puzzle.k.length === puzzle.k.length && !isSecret();
  return {
    ...(solved && fits && solvedScene(solved)),
    ...bareScene(puzzle),
    isStale,
    subject: index,
  };
}

export const scene = () => (state.isStale ? null : drawn());

export const onKey = undoOnKey;

export function draw() {
  const isHidden = isSecret();
  const editable = isHidden ? {} : { controls: floorControls, focus: editor.chosen };
  return html`
    <div class="lead">
      <p class="intro">${t("intro")}</p>
      <button class="invitation" @click=${() => openView("check")}>${t("invitation")}</button>
      ${judgeInput()} ${errorBox()} ${isHidden ? secret() : html`${notes()} ${casePicker()} ${answer()}`}
    </div>
    <section class="building card" aria-label=${t("building")} data-steady
      @keydown=${undoOnKey} @beforeinput=${undoOnRequest}>
      ${isHidden ? nothing : editorBar()} ${picture({ ...drawn(), ...editable })}
    </section>
    <div class="rest ${isOutdated() ? "stale" : ""}">${isHidden ? nothing : html`${hasShortRoute() ? nothing : route()} ${judgeOutput()}`}</div>`;
}
