import { html } from "lit-html";
import { endChallenge } from "../app/challenge.js";
import { openView } from "../app/input.js";
import { t } from "../app/words.js";
import { singleTap } from "./second-tap.js";

/** What a view shows in place of a challenge's answer. */
export const secret = () => html`<div class="say secret">
  <p>${t("challenge.hidden")}</p>
  <div class="row">
    <button class="primary" @click=${singleTap(() => openView("play"))}>${t("challenge.play")}</button>
    <button @click=${singleTap(endChallenge)}>${t("challenge.give-up")}</button>
  </div>
</div>`;
