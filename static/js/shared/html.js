// The one way in to lit-html, so that the build holds a single copy of it.

import { render } from "lit-html";

export { html, nothing, render, svg } from "lit-html";

/**
 * Draws a template once, for a place that other code fills too.
 * @param {unknown} template
 */
export function fragmentOf(template) {
  const fragment = document.createDocumentFragment();
  render(template, fragment);
  return fragment;
}
