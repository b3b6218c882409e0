// The table by keyboard. Tab and Space work on the cards as on any checkbox.

import { clearChoice } from "./choices.js";
import { draw, focusOn } from "./drawing.js";
import { moveCard } from "./hand_order.js";
import { all } from "./state.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @type {(box: HTMLInputElement, step: number, movesCard: boolean) => void} */
function stepFrom(box, step, movesCard) {
  const boxes = all(`input[name="${box.name}"]`);
  const next = boxes[boxes.indexOf(box) + step];
  const [key, past] = [box, next].map((each) => each?.parentElement?.dataset.key);
  if (!movesCard || !key || !past) return next?.focus();
  moveCard(key, past);
  draw();
}

/** @type {(event: KeyboardEvent) => (() => void) | undefined} */
function actionFor({ key, target, shiftKey }) {
  if (key === "Escape") return clearChoice;
  if (key.toLowerCase() === "h") return () => document.getElementById("hint")?.click();
  if (key === "ArrowUp" && target instanceof Element && target.closest("#actions"))
    return () => all(".held input")[0]?.focus();
  if (!(target instanceof HTMLInputElement)) return undefined;
  if (key === "Enter") return () => target.click();
  if (key === "ArrowDown") return () => focusOn("act");
  return key in STEPS ? () => stepFrom(target, STEPS[key], shiftKey) : undefined;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
  const action = actionFor(event);
  if (action) event.preventDefault();
  action?.();
});
