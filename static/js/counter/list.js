// The counter's list of melds and loose cards: what is in it, and what that comes to.

import { NATURALS } from "../engine/cards.js";
import { isOf, kindsOf, tallyTable } from "../engine/melds.js";

/** @import { Book, Profile } from "../engine/types.d.ts" */
/** @import { List, Meld } from "./types.d.ts" */

/** @returns {List} */
export const emptyList = () => ({
  lot: "melded",
  pad: "ranks",
  melds: [],
  piles: { melded: {}, leftover: {} },
  chosen: null,
  before: { melded: {}, leftover: {} },
  written: {},
});

/** @type {(meld: Meld) => string[]} */
export function cardsOf({ rank, size, twos, jokers, reds, low }) {
  if (rank === "straight") return NATURALS.slice(low, low + size);
  const others = [...Array(reds).fill("red3"), ...Array(twos).fill("2"), ...Array(jokers).fill("joker")];
  return [...Array(size - others.length).fill({ wild: "2", 3: "black3" }[rank] ?? rank), ...others];
}

/**
 * Works out which kind of book a meld is, and which others the user might say that it is.
 * It `isOpen` while the cards don't tell and the user has not said.
 * @type {(profile: Profile, meld: Meld) => {book?: Book, choices: Book[], isOpen: boolean}}
 */
export function kindOfMeld(profile, meld) {
  const cards = cardsOf(meld);
  if (cards.length < profile.melds.book_size) return { choices: [], isOpen: false };
  const fitting = kindsOf(profile, cards);
  const inWords = profile.books.filter((book) => (book.made_of ?? "other") === "other" && isOf(book, cards));
  const choices = fitting.length ? [...fitting, ...inWords] : profile.books;
  const said = choices.find(({ key }) => key === meld.kind);
  const book = said ?? (fitting.length === 1 ? fitting[0] : undefined);
  const isNone = meld.kind === "" && !fitting.length;
  return { book, choices: fitting.length && choices.length === 1 ? [] : choices, isOpen: !book && !isNone };
}

/**
 * @param {Profile} profile
 * @param {List} list
 */
export function tallyOf(profile, { melds, piles }) {
  const judged = melds.map((meld) => ({ cards: cardsOf(meld), book: kindOfMeld(profile, meld).book }));
  return tallyTable(profile, { melds: judged, ...piles });
}

/**
 * Returns the list with so many of a card in the lot that is showing, and that pile chosen.
 * @type {(list: List, card: string, count: number) => List}
 */
export function withPile(list, card, count) {
  const pile = { ...list.piles[list.lot], [card]: count };
  if (!count) delete pile[card];
  return { ...list, piles: { ...list.piles, [list.lot]: pile }, chosen: count ? card : null };
}
