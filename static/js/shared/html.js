// The one way in to lit-html, so that the build holds a single copy of it.

export { html, nothing, render, svg } from "lit-html";
