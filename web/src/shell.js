// The frame around the four views: header, tabs, the picture's card, and feedback.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { follow } from "./address.js";
import { VIEWS } from "./link.js";
import { errorBox } from "./messages.js";
import { picture } from "./picture/picture.js";
import { copyLink, openDialog } from "./sharing.js";
import * as solveView from "./solve/solve-view.js";
import { state, update } from "./state.js";
import { isChinese, say, switchLanguage, t } from "./words.js";

/** @import { Parts, View, ViewName } from "./types" */

/** @type {Record<ViewName, () => Promise<View>>} */
const LOADERS = {
  solve: async () => solveView,
  watch: () => import("./watch/watch-view.js"),
  play: () => import("./play/play-view.js"),
  check: () => import("./check/check-view.js"),
};

/** @type {Partial<Record<ViewName, View>>} */
const views = { solve: solveView };

/** @param {unknown} lead @returns {View} */
const placeholder = (lead) => ({
  parts: () => ({ lead, scene: { puzzle: state.puzzle, car: state.puzzle.start } }),
});

/** The view on screen. All but Solve load when they are first opened. @returns {View} */
function currentView() {
  const name = state.view;
  if (views[name]) return views[name];
  views[name] = placeholder(html`<progress aria-label=${t("loading")}></progress>`);
  LOADERS[name]()
    // A browser may remember a failed import, so the way to retry one is to reload.
    .catch(() => placeholder(errorBox({ code: "error.part" }, () => location.reload())))
    .then((view) => {
      views[name] = view;
      update();
    });
  return views[name];
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  const ownsItsKeys = target.closest("input, select, textarea, dialog, [contenteditable]");
  if (!ownsItsKeys && !event.altKey && currentView().onKey?.(event)) event.preventDefault();
}

export function shell() {
  const parts = currentView().parts();
  return html`
    <header>
      <h1><img src="./icons/lift.svg" alt="" width="30" height="30" />${t("name")}</h1>
      <nav aria-label=${t("views")}>${VIEWS.map(tab)}</nav>
      <button class="quiet" lang=${isChinese() ? "en" : "zh-Hans"} @click=${switchLanguage}>
        ${t("other-language")}
      </button>
    </header>
    <main class="view-${state.view} ${parts.aside ? "has-aside" : ""}">
      <div class="lead">${keyed(state.view, parts.lead)}</div>
      ${pictureCard(parts)}
      <div class="rest">${keyed(state.view, parts.rest)}</div>
      ${parts.aside ? html`<div class="aside card">${parts.aside}</div>` : nothing}
    </main>
    <footer>
      <span>HDU 1548 · ${t("luogu")} P1135 · LeetCode 1306</span>
      <a href="./third-party-notices.txt">${t("notices")}</a>
    </footer>
    <div class="notice" role="status">${state.notice ? html`<p>${say(state.notice)}</p>` : ""}</div>
  `;
}

/** @param {ViewName} view */
function tab(view) {
  const open = () => {
    update({ view });
    follow();
  };
  return html`<button aria-current=${view === state.view} @click=${open}>${t(`view.${view}`)}</button>`;
}

/** @param {Parts} parts */
function pictureCard({ scene, tools }) {
  const hasNoPuzzle = Boolean(scene.isStale);
  return html`
    <section class="building card" aria-label=${t("building")}>
      <div class="bar">
        <button class="quiet" @click=${() => openDialog("new", scene)}>${t("new")}</button>
        <button class="quiet" ?disabled=${hasNoPuzzle} @click=${() => copyLink(scene)}>
          ${t("copy-link")}
        </button>
        <button class="quiet" ?disabled=${hasNoPuzzle} @click=${() => openDialog("share", scene)}>
          ${t("share")}
        </button>
      </div>
      <div class=${hasNoPuzzle ? "stale" : ""} ?inert=${hasNoPuzzle}>${picture(scene)}${tools}</div>
    </section>
  `;
}
