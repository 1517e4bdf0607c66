// The picture on screen. A building that does not fit gets a window that scrolls, in which only
// the floors near the eye exist, and an overview beside it. It grows with the text around it, so
// its lengths are in units of `scale` pixels.

import "./picture.css";
import { html, nothing, render, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../app/words.js";
import { columnsOf, drawing, floorsOf, heightOf, MARGIN, SLIM } from "./drawing.js";
import { overview } from "./overview.js";

/** @import { Scene } from "./scene" */
/** @typedef {ReturnType<typeof measure>} Sizes */

const TALLEST_SCROLL = 8e6; // pixels; browsers allow little more, so taller buildings scroll faster
const SPARE_ROWS = 8;

/** The style sheet gives it its height, as `--room`. @param {Scene} scene */
export const picture = (scene) =>
  html`<lift-picture class=${scene.isStale ? "stale" : ""} ?inert=${scene.isStale} .scene=${scene}></lift-picture>`;

/** @param {Element} element */
const fontSizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);

/** @param {Scene} scene @param {number} room */
function measure({ puzzle, controls }, room) {
  const floors = puzzle.k.length;
  const isTouched = controls && matchMedia("(pointer: coarse), (width < 860px)").matches;
  const [least, most] = isTouched ? [44, 44] : [controls ? 25 : 16, 64];
  const fitting = Math.floor((room - 2 * MARGIN) / floors);
  const row = fitting >= least ? Math.min(fitting, most) : Math.max(least, 22);
  const whole = floors * row + 2 * MARGIN;
  const height = Math.min(whole, Math.round(room));
  const scrollable = Math.min(whole, TALLEST_SCROLL);
  const speed = whole > height ? (whole - height) / (scrollable - height) : 1;
  return { floors, row, whole, height, scrollable, speed };
}

/** Where the window has been scrolled to is its own affair, as it is for any element. */
class LiftPicture extends HTMLElement {
  /** @type {Scene | undefined} */
  #scene;
  #gauge = Object.assign(document.createElement("div"), { className: "gauge" });
  #resizes = new ResizeObserver(() => this.#resize());
  #scale = 1;
  #width = 0;
  #room = 0;
  /** How far down the whole building the window's top edge is. */
  #top = 0;
  #row = 0;

  /** @param {Scene} scene */
  set scene(scene) {
    const before = this.#scene;
    this.#scene = scene;
    if (!this.#room) return;
    const aimOf = (/** @type {Scene | undefined} */ x) =>
      [x?.subject, x?.isStale, x?.puzzle.k.length, x?.car, x?.attempt?.to].join();
    if (scene.focus && scene.focus !== before?.focus)
      this.#draw(scene.focus.floor, scene.focus.floor);
    else this.#draw(aimOf(scene) === aimOf(before) ? 0 : scene.car);
  }

  connectedCallback() {
    this.prepend(this.#gauge);
    this.#resizes.observe(this.#gauge);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** A keyboard that opens must not move the building, nor hide the field that opened it. */
  #resize() {
    const isFirst = !this.#room;
    this.#scale = Math.max(1, fontSizeOf(this) / fontSizeOf(document.documentElement));
    this.#width = this.#gauge.offsetWidth / this.#scale;
    this.#room = this.#gauge.offsetHeight / this.#scale;
    const typedIn = Number(this.querySelector(".controls:focus-within")?.getAttribute("data-row"));
    if (this.#room) this.#draw(isFirst ? this.#scene?.car : typedIn, typedIn);
  }

  /** @param {number} floor to bring into the window @param {number} heading too, if both fit */
  #draw(floor = 0, heading = 0) {
    const scene = /** @type {Scene} */ (this.#scene);
    const sizes = measure(scene, this.#room);
    const { floors, row, whole, height, speed } = sizes;
    const wasAt = this.#top;
    let top = (wasAt * row) / (this.#row || row);
    if (floor) {
      /** @param {number} at */
      const y = (at) => MARGIN + (floors - Math.min(Math.max(at, 1), floors) + 0.5) * row;
      const other = y(heading || (scene.attempt?.to ?? scene.puzzle.goal));
      const [a, b] = [y(floor), Math.abs(y(floor) - other) + 2 * row < height ? other : y(floor)];
      const isOutside = Math.min(a, b) - row < top || Math.max(a, b) + row > top + height;
      if (isOutside) top = (a + b - height) / 2;
    }
    [this.#top, this.#row] = [Math.min(Math.max(top, 0), whole - height), row];
    render(this.#template(scene, sizes), this);
    if (this.#top !== wasAt) this.#scrollWindow(this.#top / speed);
  }

  /** @param {number} top */
  #scrollWindow(top) {
    this.querySelector(".window")?.scrollTo(0, top * this.#scale);
  }

  /** @param {Scene} scene @param {Sizes} sizes */
  #template(scene, sizes) {
    const { floors, row, whole, height, scrollable, speed } = sizes;
    const [top, isTall] = [this.#top, whole > height];
    const topFloor = floors - Math.max(0, Math.ceil((top - MARGIN) / row));
    const high = Math.min(floors, topFloor + SPARE_ROWS);
    const low = Math.max(1, topFloor - Math.ceil(height / row) - SPARE_ROWS);
    const stripWidth = isTall ? Math.round(Math.min(Math.max(this.#width / 8, 24), 110)) : 0;
    const stretch = { low, high, row, width: this.#width - stripWidth };
    const offset = Math.round(top / speed - top) + (floors - high) * row;
    const { controls, puzzle } = scene;
    const columns = columnsOf(scene, stretch.width);
    const scale = this.#scale;
    const onScroll = (/** @type {Event} */ { target }) => {
      const at = /** @type {Element} */ (target).scrollTop / scale;
      if (Math.abs(at - this.#top / speed) < 1) return;
      this.#top = at * speed;
      this.#draw();
    };
    return html`<div class="picture ${stretch.width < SLIM ? "slim" : ""}" style="--strip: ${stripWidth * scale}px; --scale: ${scale}">
      <div class="legend" aria-hidden="true">
        <span class="down">▼<span> ${t("button.down")}</span></span>
        <span style="width: ${(columns.plate - columns.left) * scale}px">${t("floor")}</span>
        <span style="width: ${(columns.tally - columns.plate) * scale}px">K</span>
        ${scene.visits ? html`<span style="width: ${(columns.right - columns.tally) * scale}px">${t("visits")}</span>` : nothing}
        <span class="up"><span>${t("button.up")} </span>▲</span>
      </div>
      <div class="window" role="group" aria-label=${t("floor.all")} tabindex=${isTall ? 0 : nothing}
        style="height: ${height * scale}px" @scroll=${onScroll}>
        <div class="floors" style="height: ${scrollable * scale}px">
          <div class="stretch" style="top: ${offset * scale}px">
            <svg class="drawing" role="img" width="100%" height=${heightOf(stretch) * scale}
              aria-label=${t("picture", { n: floors, start: puzzle.start, goal: puzzle.goal })}>
              <svg x="50%" overflow="visible"><g transform="scale(${scale})">${drawing(scene, stretch)}</g></svg>
            </svg>
            ${repeat(
              controls ? floorsOf(stretch) : [],
              (floor) => floor,
              (
                floor,
              ) => html`<div class="controls" data-row=${floor} style="top: ${MARGIN + (high - floor) * row}px; height: ${row}px">
                ${controls?.(floor, columns, floor === topFloor)}
              </div>`,
            )}
          </div>
        </div>
      </div>
      ${isTall ? this.#strip(scene, sizes) : nothing}
    </div>`;
  }

  /** @param {Scene} scene @param {Sizes} sizes */
  #strip({ puzzle, presses }, { floors, whole, height, speed }) {
    /** @param {PointerEvent} event */
    const drag = (event) => {
      if (!event.buttons) return;
      const element = /** @type {Element} */ (event.currentTarget);
      const box = element.getBoundingClientRect();
      element.setPointerCapture(event.pointerId);
      const middle = ((event.clientY - box.top) / box.height) * whole;
      this.#scrollWindow((middle - height / 2) / speed);
    };
    const band = Math.max((1000 * height) / whole, 12);
    return html`<div class="overview" aria-hidden="true" title=${t("overview")}>
      <span>${floors}</span>
      <svg viewBox="0 0 100 1000" preserveAspectRatio="none" @pointerdown=${drag} @pointermove=${drag}>
        ${svg`<rect class="band" width="100" y=${((1000 - band) * this.#top) / (whole - height)} height=${band} />`}
        ${guard([puzzle, presses], () => overview(puzzle, presses))}
      </svg>
      <span>1</span>
    </div>`;
  }
}

customElements.define("lift-picture", LiftPicture);
