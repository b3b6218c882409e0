// What a side's melds come to. The twin of rules/legality/meld.py and rules/play/tallies.py.
// A card is "4" to "10", "J", "Q", "K", "A", "2", "joker", "black3" or "red3".

import { cardValues, groupOf } from "./cards.js";
import { isOfThrees, roleOf } from "./profile.js";
import { countOf } from "./scoring.js";

/** @import { Book, Counts, Profile, Tally } from "./types.d.ts" */

/**
 * @typedef {object} Table One side's cards at the end of a round.
 * @property {{cards: string[], book?: Book}[]} melds Each with the kind of book that it scores as.
 * @property {Counts} melded Cards on the table but in no meld, by card or by group.
 * @property {Counts} leftover
 */

const WRITTEN = /^(RED|BLACK)?(10|[2-9JQKA]|JOKER)([HDCS])?$/;

/** @param {string} card */
export const isWild = (card) => card === "2" || card === "joker";
/** @param {string} card */
export const isThree = (card) => card === "red3" || card === "black3";
/** @param {string} card */
export const rankOf = (card) => (isThree(card) ? "3" : card);
/** @param {string[]} cards */
export const naturalsOf = (cards) => cards.filter((card) => !isWild(card));

/**
 * Returns an itemised entry for a side's melds, with `bonuses` too if threes earn or cost any.
 * A book that fits several kinds is the first of them. Throws a RangeError for what is no card.
 * @param {Profile} profile
 * @param {string[][]} melds Such as `[["K", "K", "K", "2", "joker"], ["9", "9", "9"]]`.
 * @returns {Tally}
 */
export function tallyMelds(profile, melds) {
  const read = melds.map((meld) => meld.map(readCard));
  const judged = read.map((cards) => ({ cards, book: kindsOf(profile, cards)[0] }));
  const { books, bonuses, melded } = tallyTable(profile, { melds: judged, melded: {}, leftover: {} });
  return { books, ...(Object.keys(bonuses).length && { bonuses }), melded: Object.keys(melded).length ? melded : 0 };
}

/** @type {(profile: Profile, table: Table) => Record<"books" | "bonuses" | "melded" | "leftover", Counts>} */
export function tallyTable(profile, table) {
  const tally = { books: {}, bonuses: {}, melded: {}, leftover: {} };
  /** @type {(counts: Counts, key: string | undefined, count: number) => void} */
  const add = (counts, key, count) => void (key && count && (counts[key] = countOf(counts, key) + count));
  /** @type {(lot: "melded" | "leftover", card: string, count: number) => void} */
  const addCards = (lot, card, count) => {
    const values = cardValues(profile)[lot];
    if (card === "red3") add(tally.bonuses, bonusFor(profile, "red_threes_caught")?.key, count);
    else add(tally[lot], card in values ? groupOf(card, values) : card, count);
  };
  const loose = { ...table.melded };
  for (const { cards, book } of table.melds) {
    if (cards.every((card) => card === cards[0] && bonusForLaying(profile, card))) {
      add(loose, cards[0], cards.length);
      continue;
    }
    add(tally.books, book?.key, 1);
    for (const card of cards) if (card !== "red3" || !book || !isOfThrees(book)) addCards("melded", card, 1);
  }
  for (const [card, count] of Object.entries(loose)) {
    const bonus = bonusForLaying(profile, card);
    if (bonus) add(tally.bonuses, bonus.key, count);
    else addCards("melded", card, count);
  }
  const size = profile.melds.book_size;
  if (bonusForLaying(profile, "red3")) {
    const book = kindsOf(profile, Array(size).fill("red3")).find(isOfThrees);
    add(tally.books, book?.key, Math.floor((loose.red3 ?? 0) / size));
  }
  for (const [card, count] of Object.entries(table.leftover)) addCards("leftover", card, count);
  return tally;
}

/**
 * Finds the bonus that counts something in play, whatever the family calls it.
 * @param {Profile} profile
 * @param {string} role
 */
export const bonusFor = ({ bonuses }, role) => bonuses.find((bonus) => roleOf(bonus) === role);

/**
 * Finds the bonus that a three earns by being laid alone, if these rules lay it so.
 * @param {Profile} profile
 * @param {string} card
 */
export const bonusForLaying = (profile, card) =>
  isThree(card) ? bonusFor(profile, card === "red3" ? "red_threes_laid" : "black_threes_laid") : undefined;

/** @param {string[]} cards */
export function madeOf(cards) {
  const naturals = naturalsOf(cards);
  if (!naturals.length) return "wild";
  if (new Set(naturals.map(rankOf)).size > 1) return "straight";
  return naturals.length < cards.length ? "dirty" : "clean";
}

/**
 * Lists the narrowest kinds of book that a meld fits: one, unless the rules can't tell some apart.
 * @type {(profile: Profile, cards: string[]) => Book[]}
 */
export function kindsOf(profile, cards) {
  if (cards.length < profile.melds.book_size) return [];
  const fitting = profile.books.filter((book) => book.made_of === madeOf(cards) && isOf(book, cards));
  /** @type {(one: Book, other: Book) => number} */
  const broader = (one, other) =>
    Number(!one.rank) - Number(!other.rank) ||
    Number(one.rank === "3") - Number(other.rank === "3") ||
    jokerCounts(one, cards.length).length - jokerCounts(other, cards.length).length;
  return fitting.filter((book) => fitting.every((other) => broader(book, other) <= 0));
}

/**
 * True if a meld has the rank, and the jokers, that a kind of book asks for.
 * @type {(book: Book, cards: string[]) => boolean}
 */
export function isOf(book, cards) {
  const naturals = naturalsOf(cards);
  if (book.made_of === "wild" && !naturals.length)
    return jokerCounts(book, cards.length).includes(cards.filter((card) => card === "joker").length);
  const ranked = naturals.length ? naturals : cards;
  return !book.rank || ranked.every((card) => book.rank === card || book.rank === rankOf(card));
}

/**
 * Lists the numbers of jokers that make `size` wild cards a book of this kind.
 * @type {(book: Book, size: number) => number[]}
 */
const jokerCounts = ({ rank, wild_mix, least_jokers = 0 }, size) =>
  [...Array(size + 1).keys()]
    .filter((jokers) => jokers >= least_jokers && (!rank || jokers === (rank === "joker" ? size : 0)))
    .filter((jokers) => !wild_mix || [0, size].includes(jokers) === (wild_mix === "one_kind"));

/**
 * Reads a card as the referee writes it, with or without its suit. A plain "3" is black.
 * @param {string} written
 */
function readCard(written) {
  const [, colour, rank, suit] = String(written).toUpperCase().replace(/\s/g, "").match(WRITTEN) ?? [];
  if (!rank) throw new RangeError(`“${written}” is not a card.`);
  if (rank === "3") return colour === "RED" || suit === "H" || suit === "D" ? "red3" : "black3";
  return rank === "JOKER" ? "joker" : rank;
}
