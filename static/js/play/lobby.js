// An online table's pages, apart from its cards.

import { SITE_HEADER } from "../shared/site_replies.js";

/** @param {Event} event One of htmx's. */
const isFromSite = (event) => Boolean(/** @type {CustomEvent} */ (event).detail.xhr.getResponseHeader(SITE_HEADER));

// Where a phone has a share sheet, the invitation goes straight to it.
document.addEventListener("click", (event) => {
  const url = /** @type {Element} */ (event.target).closest("[data-share]")?.getAttribute("data-share");
  if (!url || !navigator.share) return;
  event.preventDefault();
  navigator.share({ text: "Come and play Hand & Foot.", url }).catch(() => {});
});

// A phone that has been signed out is told so by the page itself.
document.addEventListener("htmx:responseError", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.xhr.status === 404 && isFromSite(event)) location.reload();
});

// A redraw would take a button from under a finger, and the tap would be lost. The next poll has it.
let isPressed = false;
for (const type of ["pointerdown", "pointerup", "pointercancel"])
  addEventListener(type, () => (isPressed = type === "pointerdown"));
document.addEventListener("htmx:beforeSwap", (event) => {
  if (isPressed || !isFromSite(event)) event.preventDefault();
});
