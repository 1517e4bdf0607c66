// A browser's page translation puts an element in the place of each text node. lit-html changes a
// text by setting `data` on whatever stands in that place, which would do nothing to an element,
// and leave an old number on screen. So give way to a new text node, which gets translated in turn.

Object.defineProperty(HTMLElement.prototype, "data", {
  /** @this {HTMLElement} @param {unknown} text */
  set(text) {
    this.replaceWith(String(text));
  },
});
