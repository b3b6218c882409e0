// Moves a card in the hand as it is dragged sideways.

import { draw } from "./drawing.js";
import { moveCard, orderedHand } from "./hand_order.js";
import { form, state } from "./state.js";

const DRAG_FROM = 10;
/** @type {{key: string, x: number} | null} */
let pressed = null;
let droppedAt = -Infinity;

/** @type {(target: EventTarget | null) => string | null | undefined} */
const keyAt = (target) => (target instanceof Element ? target.closest(".held")?.getAttribute("data-key") : null);

form.addEventListener("pointerdown", ({ target, clientX }) => {
  const key = keyAt(target);
  pressed = key ? { key, x: clientX } : null;
  droppedAt = -Infinity;
});

form.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!pressed || (!state.dragged && Math.abs(clientX - pressed.x) < DRAG_FROM)) return;
  const over = keyAt(document.elementFromPoint(clientX, clientY));
  // A shaky tap that stays on its card is still a tap.
  if (!over || over === pressed.key) return;
  state.dragged ??= { key: pressed.key, from: orderedHand().map(({ key }) => key) };
  moveCard(pressed.key, over);
  draw();
});

for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, ({ timeStamp }) => {
    pressed = null;
    if (!state.dragged) return;
    [droppedAt, state.dragged] = [timeStamp, null];
    draw();
  });
}

form.addEventListener("click", (event) => {
  if (keyAt(event.target) && event.timeStamp - droppedAt < 50) event.preventDefault();
});
