import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/answer.css";
import "./styles/picture.css";
import { render } from "lit-html";
import { draftAfterReload } from "./address.js";
import { openAddress, openFile, SAMPLE } from "./input.js";
import { solver } from "./python/solver.js";
import { onKey, shell } from "./shell.js";
import { onUpdate, update } from "./state.js";
import { startInUsersLanguage } from "./words.js";

async function start() {
  solver.ready().catch(() => {}); // first, as it takes longest; `solver.fault` tells of a failure
  update({ puzzle: SAMPLE });
  await Promise.all([startInUsersLanguage(), openAddress(draftAfterReload())]);
  onUpdate(() => render(shell(), /** @type {HTMLElement} */ (document.getElementById("app"))));
  update();

  addEventListener("popstate", (event) => openAddress(event.state));
  addEventListener("resize", () => update());
  addEventListener("keydown", onKey);
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    openFile(file);
  });
}

if (!document.documentElement.dataset.unfit) start();
