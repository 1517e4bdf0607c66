const worker = new Worker("worker.js", { type: "module" });
const chooser = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const output = /** @type {HTMLElement} */ (document.querySelector("pre"));

worker.onmessage = ({ data }) => {
  output.textContent = data;
  output.dataset.presses = data.split("\n", 1)[0];
};

chooser.onchange = async () => {
  delete output.dataset.presses;
  worker.postMessage(await chooser.files?.[0].text());
};

const keys = new URLSearchParams(location.hash.slice(1));
worker.postMessage(
  [..."nabk"]
    .map((key) => keys.get(key))
    .join(" ")
    .replaceAll(",", " "),
);
