// A control never moves under the finger. While the user works in a part marked `data-steady`,
// the page makes up for whatever grows or shrinks around it.

/** The part that was last pressed, if it is such a one. @type {HTMLElement | null} */
let pressed = null;

/** @param {Event} event */
export function notePressed({ target }) {
  pressed = /** @type {Element} */ (target).closest("[data-steady]");
}

/** @param {Element} part */
const topOf = (part) => part.getBoundingClientRect().top;

/** @param {() => void} draw */
export function drawSteadily(draw) {
  /** @type {HTMLElement | null} */
  const part = document.querySelector("[data-steady]");
  const main = part?.parentElement;
  if (!part || !main || (part !== pressed && !main.style.minHeight)) return draw();
  const before = topOf(part);
  const height = main.offsetHeight;
  // A page that got shorter would scroll by itself.
  if (part === pressed) main.style.minHeight = `${height}px`;
  draw();
  if (!part.isConnected || Math.abs(topOf(part) - before) < 1) return;
  part.style.marginTop = "";
  if (part !== pressed) {
    main.style.minHeight = "";
    return;
  }
  const drift = topOf(part) - before;
  main.style.minHeight = `${height + Math.max(drift, 0)}px`;
  scrollBy(0, drift);
  // At the top of the page, there is nowhere to scroll to.
  part.style.marginTop = `${Math.max(before - topOf(part), 0)}px`;
}
