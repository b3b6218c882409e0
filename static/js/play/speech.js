// Tells a screen reader what has just changed.

import { all, form, isWaiting, state } from "./parts.js";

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

/** Notes how the table stands, and returns a function that tells what has changed since. */
export function listen() {
  const before = { ...state().dataset };
  const wereNew = all(form, ".held.new input").map(({ id }) => id);
  return (/** @type {HTMLElement[]} */ swapped) => {
    const { status, moves } = state().dataset;
    const played = all(form, "#log li").slice(0, Math.max(0, Number(moves) - Number(before.moves)));
    const gained = all(form, ".held.new input").filter(({ id }) => !wereNew.includes(id));
    say([
      ...played.reverse().map(({ textContent }) => textContent),
      ...gained.map((box) => `${box.getAttribute("aria-label")}.`),
      status !== before.status && !isWaiting() ? status : "",
      ...swapped.flatMap(toSay),
    ]);
  };
}
