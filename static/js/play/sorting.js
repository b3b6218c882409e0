// The order of the hand: by rank, by suit, or as the player has dragged it.

import { onPhone } from "../storage.js";
import { all, form, state } from "./parts.js";

const KEY = "play/order";
const DRAG_FROM = 10;
/** @type {{by: "rank" | "suit", own: string[], deal?: string}} `own` holds the keys of that deal's cards, once any is moved. */
let order = onPhone.read(KEY) ?? { by: "rank", own: [] };
/** @typedef {{card: HTMLElement, x: number, began: boolean}} Drag */
/** @type {Drag | null} */
let drag = null;
let droppedAt = -Infinity;

export const heldCards = () => all(form, ".held");

export function sortHand() {
  const cards = heldCards();
  const own = (/** @type {HTMLElement} */ { dataset }) => order.own.indexOf(dataset.key ?? "");
  // With none of the dragged cards left, this is the foot or another lesson.
  const isNewHand = order.deal !== state().dataset.deal || cards.every((card) => own(card) < 0);
  if (order.own.length && cards.length && isNewHand) keep({ own: [] });
  /** @type {(card: HTMLElement) => number} */
  const place = (card) => (own(card) < 0 ? order.own.length + Number(card.dataset[order.by]) : own(card));
  cards[0]?.parentElement?.append(...cards.sort((one, other) => place(one) - place(other)));
  labelSortButton();
  if (drag) carryOnDragging(drag, cards);
}

/** @type {(was: Drag, cards: HTMLElement[]) => void} Finds the dragged card in a hand that was redrawn. */
function carryOnDragging(was, cards) {
  const card = cards.find(({ dataset }) => dataset.key === was.card.dataset.key);
  card?.classList.toggle("dragged", was.began);
  drag = card ? { ...was, card } : null;
}

/** @type {(card: HTMLElement, past: HTMLElement) => void} */
export function moveCard(card, past) {
  const isAfter = card.compareDocumentPosition(past) & Node.DOCUMENT_POSITION_FOLLOWING;
  const cards = heldCards();
  const [from, to] = [cards.indexOf(card), cards.indexOf(past)];
  // The others are moved, since an element that moves loses the focus and the finger.
  if (isAfter) card.before(...cards.slice(from + 1, to + 1));
  else card.after(...cards.slice(to, from));
  keep({ own: heldCards().map(({ dataset }) => dataset.key ?? ""), deal: state().dataset.deal });
  labelSortButton();
}

const nextSort = () => (order.own.length || order.by === "suit" ? "rank" : "suit");

function labelSortButton() {
  const button = document.getElementById("sort");
  if (button) button.textContent = `Sort by ${nextSort()}`;
}

/** @param {Partial<typeof order>} change */
function keep(change) {
  order = { ...order, ...change };
  onPhone.write(KEY, order);
}

/** @type {(target: EventTarget | null) => HTMLElement | null} */
const cardAt = (target) => (target instanceof Element ? target.closest(".held") : null);

form.addEventListener("pointerdown", ({ target, clientX }) => {
  const card = cardAt(target);
  drag = card && { card, x: clientX, began: false };
  droppedAt = -Infinity;
});

form.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag || (!drag.began && Math.abs(clientX - drag.x) < DRAG_FROM)) return;
  const over = cardAt(document.elementFromPoint(clientX, clientY));
  // A shaky tap that stays on its card is still a tap.
  if (!over || over === drag.card) return;
  drag.began = true;
  drag.card.classList.add("dragged");
  moveCard(drag.card, over);
});

for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, ({ timeStamp }) => {
    if (drag?.began) droppedAt = timeStamp;
    drag?.card.classList.remove("dragged");
    drag = null;
  });
}

form.addEventListener("click", (event) => {
  if (cardAt(event.target) && event.timeStamp - droppedAt < 50) event.preventDefault();
  if (event.target !== document.getElementById("sort")) return;
  keep({ by: nextSort(), own: [] });
  sortHand();
});
