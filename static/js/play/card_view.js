// A card, and a meld as it lies: fanned while it is open, and squared up once it is a book.

import { repeat } from "lit-html/directives/repeat.js";

import { html, nothing } from "../shared/html.js";

/** @import { Meld } from "./types.js" */

/** @type {(card: string) => string} */
const rankOf = (card) => (card === "joker" ? "Jkr" : card.slice(0, -1));
/** @type {(card: string) => boolean} */
const isWild = (card) => card === "joker" || card.startsWith("2");

/**
 * @param {string} card As in "Kh" or "joker".
 * @param {string} [classes]
 */
export function face(card, classes = "") {
  const [rank, suit] = [rankOf(card), card === "joker" ? card : card.slice(-1)];
  const pip = html`<svg viewBox="0 0 16 16"><use href="#pip-${suit}" /></svg>`;
  return html`<span class="face suit-${suit} letters-${rank.length} ${isWild(card) ? "wild" : ""} ${classes}"
    data-face=${card} aria-hidden="true"><b>${rank}</b>${pip}${pip}</span>`;
}

/** @type {(meld: Meld, isFanned: boolean, isTight: boolean) => unknown} */
export function laid({ cards: byRank, book, is_changed }, isFanned, isTight) {
  const isSquared = book && !isFanned;
  // A tight fan shows only its last natural card, so the wild cards go first.
  const cards = isTight && !isSquared ? [...byRank].sort((one, other) => +isWild(other) - +isWild(one)) : byRank;
  /** @type {(card: string, at: number) => string} Copies of a card lie together. */
  const keyOf = (card, at) => `${card}-${at - cards.indexOf(card)}`;
  /** @type {(card: string, at: number) => string} */
  function classOf(card, at) {
    if (isSquared) return at === book.top ? "top" : "";
    return rankOf(card) === rankOf(cards[at + 1] ?? "") && !isWild(card) ? "alike" : "";
  }
  return html`<span class="laid ${isSquared ? "squared" : "fanned"} ${is_changed ? "changed" : ""}" aria-hidden="true">
    ${repeat(cards, keyOf, (card, at) => face(card, classOf(card, at)))}
    ${isSquared ? html`<span class="band ${book.colour}">${book.label}</span>` : count(cards.length)}
  </span>`;
}

/** @type {(words: string | number) => unknown} */
export const count = (words) => html`<span class="count">${words}</span>`;

/** @type {(threes: number, colour: "red" | "black") => unknown} */
export function laidThrees(threes, colour) {
  if (!threes) return nothing;
  const label = `${threes} ${colour} three${threes > 1 ? "s" : ""} laid`;
  const card = face(colour === "red" ? "3h" : "3s");
  return html`<span class="meld threes" role="img" aria-label=${label}>${card}${count(threes)}</span>`;
}
