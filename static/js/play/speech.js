// Tells a screen reader what has just changed.

import { all } from "./parts.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const MAX_KEPT = 30;

/** @param {(string | null | undefined)[]} sentences */
export function say(sentences) {
  const text = sentences.map((sentence) => sentence?.trim()).filter(Boolean).join(" ");
  if (!text) return;
  // Added to and not replaced, so that a quick move doesn't cut off the one before it.
  announcer.append(Object.assign(document.createElement("span"), { textContent: `${text} ` }));
  if (announcer.children.length > MAX_KEPT) announcer.firstElementChild?.remove();
}

/** @type {(part: ParentNode) => (string | null)[]} */
export const toSay = (part) => all(part, "[data-say]").map(({ textContent }) => textContent);
