// Runs first in both pages. It notes when things reach the screen, by the page's own clock.

/** @type {Record<string, number>} */
const times = { longestTask: 0 };
Object.assign(window, { times });

/** @param {string} name */
function afterPaint(name) {
  requestAnimationFrame(() =>
    setTimeout(() => {
      times[name] = performance.now();
    }),
  );
}

let isDrawn = false;
new MutationObserver((changes) => {
  if (!isDrawn && document.querySelector(".drawing")) {
    isDrawn = true;
    afterPaint("drawn");
  }
  const mayBeAnswer = changes.some((change) => change.attributeName === "data-presses");
  if (mayBeAnswer && document.querySelector("[data-presses]")) {
    document.body.getBoundingClientRect(); // forces style and layout
    times.laidOut = performance.now();
    afterPaint("answered");
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-presses"] });

addEventListener(
  "input",
  () => {
    Object.assign(times, { asked: performance.now(), answered: 0, longestTask: 0 });
  },
  true,
);

new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries())
    times.longestTask = Math.max(times.longestTask, task.duration);
}).observe({ type: "longtask" });
