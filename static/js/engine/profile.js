// What a set of rules says. The twin of rules/profile.py and rules/rules_of_scoring.py.

import { counted, formatNumber, listed } from "./words.js";

/** @import { Bonus, Book, Kind, Need, Profile } from "./types.d.ts" */

/** @type {Record<string, string>} */
const ROLE_OF_KEY = { red_three: "red_threes_laid", red_three_caught: "red_threes_caught", concealed: "concealed" };

/** @type {<T>(values: T[], round: number) => T} */
export const forRound = (values, round) => values[Math.min(round, values.length) - 1];

/** @type {(profile: Profile, round: number) => number} */
export const goingOutPoints = (profile, round) => forRound(profile.going_out.points, round);

/**
 * Gives an opening as the table is told it: 50, or "over 50".
 * @type {(profile: Profile, need: Need) => Need}
 */
const worded = ({ opening }, need) =>
  opening.over && typeof need === "number" ? `over ${formatNumber(need)}` : need;

/**
 * Returns a round's opening, unless that goes by the side's total.
 * @type {(profile: Profile, round: number) => Need | undefined}
 */
const openingByRound = (profile, round) =>
  worded(profile, forRound(profile.opening.by_round, round));

/** @type {(profile: Profile, round: number, total: number) => Need} */
export function openingNeed(profile, round, total) {
  const reached = profile.opening.by_total.filter((band) => (band.total ?? total) <= total);
  return openingByRound(profile, round) ?? worded(profile, reached[reached.length - 1].need);
}

/** @type {(profile: Profile) => string} */
export const leftoverLabel = ({ deal }) => (deal.foot ? "Left in hand and foot" : "Left in hand");

/** @type {(profile: Profile, books: number) => number} */
export const cardsInBooks = (profile, books) => books * profile.melds.book_size;

/** @type {(profile: Profile, players: number) => number} */
export const decksFor = ({ table }, players) =>
  Math.max(table.least_decks, Math.ceil(table.decks_per_player * players) + table.extra_decks);

/** @type {(profile: Profile) => number} */
export const jokersPerDeck = ({ table }) => table.jokers_per_deck ?? 2;

/**
 * Names the decks for a table, as in "5 decks" or "5 decks (no jokers)".
 * @type {(profile: Profile, players: number) => string}
 */
export function describeDecks(profile, players) {
  const jokers = jokersPerDeck(profile);
  const unusual = jokers ? ` (${counted(jokers, "joker")} each)` : " (no jokers)";
  return counted(decksFor(profile, players), "deck") + (jokers === 2 ? "" : unusual);
}

/**
 * Puts a round's deal into words, as in "13 in the hand, 11 in the foot". It is "" if every round is dealt alike.
 * @type {(profile: Profile, round: number) => string}
 */
export function changingDeal({ deal: { hand = 0, knee = 0, foot } }, round) {
  const stacks = Object.entries({ hand, knee, foot });
  if (!stacks.some(([, sizes]) => new Set([sizes].flat()).size > 1)) return "";
  const dealt = stacks.map(([stack, sizes]) => ({ stack, cards: forRound([sizes].flat(), round) }));
  return dealt.flatMap(({ stack, cards }) => (cards ? `${cards} in the ${stack}` : [])).join(", ");
}

/**
 * Puts a round's quota into words, as in "2 clean books and 2 dirty books".
 * @type {(profile: Profile, round: number) => string}
 */
export function describeQuota(profile, round) {
  const { books, any } = forRound(profile.going_out.quota, round);
  const parts = profile.books
    .filter(({ key }) => books[key] > 0)
    .map((book) => countedKind(book, books[book.key]));
  if (any) parts.push(`${counted(any, parts.length ? "more book" : "book")} of any kind`);
  return listed(parts) || "no books";
}

// What follows the noun in a name, as in "book of sevens" and "black three caught".
const AFTER_THE_NOUN = new RegExp(
  "(?:(?:^| )(?:not|never|caught|laid|left|held|made|taken|drawn|thrown|lost|stuck|went|going" +
    "|(?!hundred)[a-z]{3,}ed))*" +
    "(?: (?:of|at|in|with|without|on|for|from|to|by|out|over|down|up)(?: .*)?" +
    "| ?[(,:].*| [-–].*)?$",
  "i",
);
/** @type {[RegExp, string][]} The first ending that fits a noun, and what takes its place. */
const PLURAL_ENDINGS = [
  [/\b(f)oot$/i, "$1eet"],
  [/([^aeiou])y$/i, "$1ies"],
  [/(ss|us|sh|ch|[xz])$/i, "$1es"],
  [/([a-rt-z0-9])$/i, "$1s"],
];

/**
 * Names more than one of a book or bonus, as in "books of sevens".
 * @param {Kind} kind
 */
export function many({ name, plural }) {
  const noun = name.replace(AFTER_THE_NOUN, "");
  const fit = PLURAL_ENDINGS.find(([ending]) => ending.test(noun));
  return plural || (fit ? noun.replace(...fit) + name.slice(noun.length) : name);
}

/** @type {(kind: Kind, count: number) => string} */
export const countedKind = (kind, count) => counted(count, kind.name, many(kind));

/** @type {(book: Book) => boolean} */
export const isOfThrees = ({ rank }) => rank === "red3" || rank === "3";

/**
 * Says what a bonus counts in play, as in "red_threes_laid".
 * @type {(bonus: Bonus) => string | undefined}
 */
export const roleOf = ({ key, counts }) => counts ?? ROLE_OF_KEY[key];

/** @type {(bonus: Bonus, count: number) => number} */
export function bonusWorth({ steps, points }, count) {
  const step = steps.filter((each) => each.count <= count).pop() ?? { count: 0, points: 0 };
  return step.points + (count - step.count) * points;
}

/**
 * Returns how many of a bonus a side can have in a round, or null if there is no limit.
 * @param {Bonus} bonus
 * @param {number} sideSize
 */
export const mostFor = ({ once_per }, sideSize) =>
  once_per ? { side: 1, player: sideSize }[once_per] : null;
