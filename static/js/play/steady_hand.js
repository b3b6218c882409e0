// Keeps the hand where the thumb expects it, as melds are laid above it.

import { all, form } from "./state.js";

// How long after a touch the player is taken to be busy with her cards.
const BUSY_FOR = 4000;
const area = /** @type {HTMLElement} */ (form.querySelector(".in-play"));
/** @type {(selector: string) => DOMRect} */
const boxOf = (selector) => all(selector)[0].getBoundingClientRect();
const hasHand = () => all("[data-hand]").length > 0;
let touchedAt = -Infinity;

/**
 * Notes where the hand is, and returns a function that scrolls it back there after a change.
 * While there is room below, it may move down, unless `mayBeInUse` and she is busy with it.
 * @param {boolean} mayBeInUse
 */
export function holdHand(mayBeInUse) {
  const end = overflow();
  // She is reading the options, below the table, so it is those that stay put.
  if (end <= -2) return () => scrollBy(0, overflow() - end);
  const before = hasHand() ? boxOf("[data-hand]").top : Infinity;
  const wasInView = before < boxOf("#actions").top;
  return () => {
    if (!wasInView || !hasHand()) return;
    const moved = boxOf("[data-hand]").top - before;
    const isInUse = mayBeInUse && performance.now() - touchedAt < BUSY_FOR;
    scrollTable(scrollY + (isInUse ? moved : Math.min(moved, Math.max(0, overflow()))));
  };
}

/** Scrolls the chosen cards out from under the buttons. */
export function showChosen() {
  const bottoms = all(".held :checked").map((box) => box.getBoundingClientRect().bottom);
  const hidden = Math.max(...bottoms) - boxOf("#actions").top;
  if (hidden > 0) scrollTable(scrollY + hidden);
}

/** Scrolls down to a hand that is wholly out of sight, as it may be below many sides' melds. */
export function findHand() {
  if (hasHand() && boxOf("[data-hand]").top >= boxOf("#actions").top) startAfresh();
}

/** Starts at the top, or as far below it as shows both the pile and the hand. */
export function startAfresh() {
  scrollTable(0);
  if (hasHand() && !all("#result, #lesson").length)
    scrollTable(Math.min(boxOf("#middle").top, boxOf("[data-hand]").bottom - boxOf("#actions").top));
}

/** How far the table runs on below the screen. */
const overflow = () => area.getBoundingClientRect().bottom - innerHeight;

/** @param {number} top The table grows if it must, so that the buttons stay at the foot of the screen. */
function scrollTable(top) {
  area.style.setProperty("--scrolled", `${Math.max(0, top)}px`);
  if (Math.abs(top - scrollY) >= 1) scrollTo(0, top);
}

for (const touch of /** @type {const} */ (["pointerdown", "pointermove"])) {
  form.addEventListener(touch, ({ target, buttons }) => {
    if (buttons && target instanceof Element && target.closest("#hand")) touchedAt = performance.now();
  });
}
