// What the counter calls its cards and melds.

import { groupLabel } from "../engine/form_tally.js";
import { capital, counted, listed } from "../engine/words.js";
import { cardsOf, kindOfMeld } from "./list.js";

/** @import { Kind, Profile } from "../engine/types.d.ts" */
/** @import { Meld } from "./types.d.ts" */

/** @type {Record<string, string>} */
const NAMES = { J: "jack", Q: "queen", K: "king", A: "ace", black3: "black three", red3: "red three" };

/** @param {string} card */
export const cardName = (card) => NAMES[card] ?? card;

/**
 * True for a key such as `8-K`, which a saved score counts its cards by.
 * @param {string} card
 */
export const isGroup = (card) => /[-,@]/.test(card);

/** @param {string} card */
export const cardsName = (card) => (isGroup(card) ? groupLabel(card).toLowerCase() : `${cardName(card)}s`);

/** @param {Meld} meld */
export const meldName = ({ rank }) => ({ wild: "Wild cards", straight: "Straight" })[rank] ?? capital(cardsName(rank));

/**
 * Shortens "clean book" to "clean", and "book of sevens" to "sevens".
 * @param {Kind} kind
 */
export const shortName = ({ name }) => name.replace(/ (book|canasta)$|^(book|canasta) of /i, "");

/**
 * Says all that a meld's picture shows, as in "Kings: dirty book, 7 cards, with 2 twos and 1 joker".
 * @type {(profile: Profile, meld: Meld) => string}
 */
export function describeMeld(profile, meld) {
  const { book, isOpen } = kindOfMeld(profile, meld);
  const cards = cardsOf(meld);
  const others = Object.entries({ red3: "red three", 2: "two", joker: "joker" }).flatMap(([card, name]) => {
    const count = cards.filter((each) => each === card).length;
    return count ? counted(count, name) : [];
  });
  const parts = [
    isOpen ? "which kind of book?" : book?.name,
    counted(meld.size, "card"),
    meld.rank === "straight" && `${cardName(cards[0])} to ${cardName(cards[cards.length - 1])}`,
    others.length && `with ${listed(others)}`,
  ];
  return `${meldName(meld)}: ${parts.filter(Boolean).join(", ")}`;
}

/** @type {(card: string, count: number) => string} */
export const describePile = (card, count) =>
  isGroup(card) ? `${groupLabel(card)}: ${count}` : `${capital(cardsName(card))}: ${count}`;
