import "./ui/styles/theme.css";
import "./ui/styles/controls.css";
import "./ui/styles/layout.css";
import "./ui/styles/answer.css";
import { render } from "lit-html";
import { recallChallenges } from "./app/challenge.js";
import { currentDraft, draftAfterReload } from "./app/entries.js";
import { follow, passEmptyStep } from "./app/history.js";
import { openAddress } from "./app/input.js";
import { solver } from "./app/solver.js";
import { onUpdate, state, update } from "./app/state.js";
import { startInUsersLanguage } from "./app/words.js";
import { keepForOffline } from "./runtime/offline.js";
import { services } from "./runtime/service.js";
import "./ui/translation.js";
import { markClicked, onDrop, onKey, prepare, shell } from "./shell.js";
import { drawSteadily, notePressed } from "./ui/steady.js";

async function start() {
  const language = startInUsersLanguage(); // first, or it would queue behind Python
  solver.ready().catch(() => {}); // `solver.fault` tells of a failure
  recallChallenges();
  await Promise.all([language, openAddress(draftAfterReload())]);
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  app.replaceChildren();
  onUpdate(prepare);
  onUpdate(follow);
  onUpdate(() => drawSteadily(() => render(shell(), app)));
  update();
  cacheInLull();

  services.addEventListener("change", () => update());
  addEventListener("popstate", () => passEmptyStep() || openAddress(currentDraft()));
  addEventListener("keydown", onKey);
  addEventListener("click", markClicked);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, notePressed, true);
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", onDrop, true);
}

/** Caching waits until Python has been idle at two looks running, so that it slows no answer. */
function cacheInLull(wasIdle = false) {
  const isIdle = solver.isReady && !state.isBusy;
  if (isIdle && wasIdle)
    keepForOffline().catch(() => {}); // without it, the page works online
  else setTimeout(cacheInLull, 500, isIdle);
}

if (!document.documentElement.dataset.unfit) start();
