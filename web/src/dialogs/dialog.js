import "./dialog.css";
import { html, render } from "lit-html";
import { t } from "../words.js";

/** Open a modal dialog. `show` fills it, as often as needed. @param {string} title */
export function modal(title) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-label", title);
  dialog.onclose = () => dialog.remove();
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close()); // backdrop
  const close = () => dialog.close();
  /** @param {unknown} body */
  const show = (body) => {
    render(
      html`<div class="dialog-body">
        <div class="heading-row"><h2>${title}</h2><button class="quiet" @click=${close}>${t("close")}</button></div>
        ${body}
      </div>`,
      dialog,
    );
    if (dialog.isConnected && !dialog.open) dialog.showModal();
  };
  return { show, close, isOpen: () => dialog.open };
}
