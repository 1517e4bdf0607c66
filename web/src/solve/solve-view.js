// Solve: text or building in, answer out.

import { html } from "lit-html";
import { errorBox } from "../messages.js";
import { solvedScene } from "../picture/solved-scene.js";
import { isOutdated, state } from "../state.js";
import { t } from "../words.js";
import { answer, casePicker, notes, routeDetails } from "./answer.js";
import { editorBar, floorControls } from "./editor.js";
import { judgeInput } from "./judge-input.js";
import { judgeOutput } from "./judge-output.js";

/** @import { Parts } from "../types" */

/** @returns {Parts} */
export function parts() {
  const { puzzle, solved, span } = state;
  // The last route stays up for the moment that an edit takes: less flicker, and less to redraw.
  const fits = solved?.puzzle.k.length === puzzle.k.length;
  const drawn = { ...(solved && fits && solvedScene(solved)), puzzle, car: puzzle.start };
  return {
    lead: html`<p class="intro">${t("intro")}</p>
      ${judgeInput()} ${errorBox()} ${notes()} ${casePicker()} ${answer()}`,
    scene: { ...drawn, controls: floorControls, isStale: !span },
    tools: editorBar(),
    rest: html`<div class=${isOutdated() ? "stale" : ""}>${routeDetails()} ${judgeOutput()}</div>`,
  };
}
