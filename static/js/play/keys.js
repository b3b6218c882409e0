// The table by keyboard. Tab and Space work on the cards as on any checkbox.

import { clearChoice } from "./choices.js";
import { all, form } from "./parts.js";
import { heldCards, moveCard } from "./sorting.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @type {(box: HTMLInputElement, step: number, movesCard: boolean) => void} */
function stepFrom(box, step, movesCard) {
  const boxes = all(form, `input[name="${box.name}"]`);
  const next = boxes[boxes.indexOf(box) + step];
  if (movesCard && box.name === "card" && box.parentElement && next?.parentElement)
    moveCard(box.parentElement, next.parentElement);
  else next?.focus();
}

/** @type {(event: KeyboardEvent) => (() => void) | undefined} */
function actionFor({ key, target, shiftKey }) {
  if (key === "Escape") return clearChoice;
  if (key.toLowerCase() === "h") return () => document.getElementById("hint")?.click();
  if (key === "ArrowUp" && target instanceof Element && target.closest("#actions"))
    return () => heldCards()[0]?.querySelector("input")?.focus();
  if (!(target instanceof HTMLInputElement)) return undefined;
  if (key === "Enter") return () => target.click();
  if (key === "ArrowDown") return () => document.getElementById("act")?.focus({ preventScroll: true });
  return key in STEPS ? () => stepFrom(target, STEPS[key], shiftKey) : undefined;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
  const action = actionFor(event);
  if (action) event.preventDefault();
  action?.();
});
