// Inlined in index.html, to choose the first words' language, and to say why when the page cannot
// start. It must parse in any browser.
// biome-ignore-all lint/complexity/useArrowFunction: old browsers
// biome-ignore-all lint/style/useTemplate: old browsers
// biome-ignore-all lint/correctness/noUnusedVariables: a catch needs its binding in old browsers
(function () {
  /** @param {string} reason */
  function giveUp(reason) {
    var root = document.documentElement;
    if (root.getAttribute("data-unfit")) return;
    root.setAttribute("data-unfit", reason);
    function show() {
      var sentence = document.getElementById("unfit-" + reason);
      if (sentence) sentence.removeAttribute("hidden");
    }
    show();
    document.addEventListener("DOMContentLoaded", show);
  }

  var language = navigator.language;
  try {
    language = JSON.parse(localStorage["strange-lift:language"]);
  } catch (error) {
    // The user has never switched.
  }
  if (/^zh/.test(language)) document.documentElement.lang = "zh-Hans";

  if (location.protocol === "file:") giveUp("file");
  try {
    // A browser with both of these also has the module workers that Pyodide needs.
    new DecompressionStream("deflate-raw");
    if (!("inert" in HTMLElement.prototype && window.Worker)) giveUp("old");
  } catch (error) {
    giveUp("old");
  }
  // Every browser that is new enough has WebAssembly, unless a setting has switched it off.
  if (!window.WebAssembly) giveUp("wasm");
  /** @param {Event} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement) giveUp("download");
  }
  window.addEventListener("error", onError, true);
})();
