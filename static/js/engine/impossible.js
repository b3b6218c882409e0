// What can't be true of one side's round. The twin of rules/impossible.py.

import { cardPoints, cardValues } from "./cards.js";
import { bonusWorth, cardsInBooks, decksFor, many, mostFor } from "./profile.js";
import { countOf, kindOf, replacingBonuses, score, sum } from "./scoring.js";
import { counted, formatNumber } from "./words.js";

/** @import { Book, Counts, Profile, Tally } from "./types.d.ts" */

const CARDS_IN_A_DECK = 54;
const THREES_OF_A_COLOUR = 2;
const NATURALS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const WILD_CARDS = ["2", "joker"];
/** @type {Record<string, string>} */
const ROLE_OF_KEY = { red_three: "red_threes_laid", red_three_caught: "red_threes_caught" };

/**
 * Lists what the entry form asks about. `players` is the number at the whole table.
 * @type {(profile: Profile, tally: Tally, round: number, sideSize: number, players: number) => string[]}
 */
export function doubts(profile, tally, round, sideSize, players) {
  const decks = decksFor(profile, players);
  const found = [...oddTotal(profile, score(profile, tally, round).total)];
  for (const bonus of profile.bonuses) {
    const count = countOf(tally.bonuses, bonus.key);
    if (count > (mostFor(bonus, sideSize) ?? count))
      found.push(`${counted(count, bonus.name, many(bonus))}, but it is one to a ${bonus.once_per}.`);
  }
  if (kindOf(tally) !== "itemised") return [...found, ...outOfReach(profile, tally, sideSize, decks)];
  if (replacingBonuses(profile, tally).length) return found;
  return [...found, ...tooFewCards(profile, tally), ...moreThanTheDecksHold(profile, tally, decks)];
}

/** @type {(counts?: Counts) => number} */
const howMany = (counts = {}) => sum(Object.values(counts));

/** @type {(values: Counts, decks: number) => number} */
const allCards = (values, decks) => decks * (4 * howMany(values) - 2 * (values.joker + values.black3));

/** @type {(profile: Profile, decks: number) => number} */
const mostBooks = (profile, decks) => Math.floor((decks * CARDS_IN_A_DECK) / profile.melds.book_size);

/** @type {(profile: Profile, total: number) => Iterable<string>} */
function* oddTotal({ cards, going_out, books, bonuses }, total) {
  const kinds = [...books, ...bonuses, ...bonuses.flatMap(({ steps }) => steps)];
  const values = [cards.laid, cards.caught, going_out.points].flatMap((each) => Object.values(each));
  if (total % 5 && !values.some((value) => value % 5) && !kinds.some(({ points }) => points % 5))
    yield `${formatNumber(total)} doesn't end in 0 or 5, as scores under these rules do.`;
}

/** @type {(profile: Profile, tally: Tally) => Iterable<string>} */
function* tooFewCards(profile, tally) {
  if (tally.partial || !profile.cards.table_scores) return;
  const books = counted(howMany(tally.books), "book");
  const least = sum(profile.books.map((book) => countOf(tally.books, book.key) * cheapest(profile, book)));
  const melded = cardPoints(tally.melded, profile.cards.laid);
  const needed = cardsInBooks(profile, howMany(tally.books));
  if (melded < least)
    yield `The cards in ${books} come to at least ${formatNumber(least)}, not ${formatNumber(melded)}.`;
  else if (typeof tally.melded === "object" && howMany(tally.melded) < needed)
    yield `It takes ${needed} cards to make ${books}, and ${howMany(tally.melded)} were counted.`;
}

/**
 * Returns the fewest card points that one book of a kind can hold.
 * @type {(profile: Profile, book: Book) => number}
 */
function cheapest({ melds, cards: { laid } }, { rank, made_of = "other" }) {
  const cards = rank ? [rank] : [...(made_of === "wild" ? WILD_CARDS : NATURALS)];
  if (!rank && made_of !== "wild" && melds.black_threes === "like_any_rank") cards.push("black3");
  if (made_of === "dirty" || made_of === "other") cards.push(...WILD_CARDS);
  return melds.book_size * Math.min(...cards.map((card) => laid[card]));
}

/** @type {(profile: Profile, tally: Tally, decks: number) => Iterable<string>} */
function* moreThanTheDecksHold(profile, tally, decks) {
  const inDecks = counted(decks, "deck");
  if (howMany(tally.books) > mostBooks(profile, decks))
    yield `${counted(howMany(tally.books), "book")} are more than ${inDecks} can make.`;
  for (const lot of /** @type {const} */ (["melded", "leftover"])) {
    const values = cardValues(profile)[lot];
    const points = cardPoints(tally[lot], values);
    if (points > allCards(values, decks))
      yield `${formatNumber(points)} is more than all the cards in ${inDecks} come to.`;
  }
  for (const colour of ["red", "black"]) {
    const kinds = profile.bonuses.filter(({ key, counts }) => `${counts ?? ROLE_OF_KEY[key]}`.startsWith(colour));
    const threes = sum(kinds.map(({ key }) => countOf(tally.bonuses, key)));
    if (threes > decks * THREES_OF_A_COLOUR)
      yield `${threes} ${colour} threes are more than there are in ${inDecks}.`;
  }
}

/** @type {(profile: Profile, tally: Tally, sideSize: number, decks: number) => Iterable<string>} */
function* outOfReach(profile, tally, sideSize, decks) {
  const cards = Math.max(...Object.values(cardValues(profile)).map((values) => allCards(values, decks)));
  const books = mostBooks(profile, decks) * Math.max(0, ...profile.books.map(({ points }) => Math.abs(points)));
  // A side may take its penalties off the count.
  const bonuses = sum(
    profile.bonuses.map((each) => Math.abs(bonusWorth(each, mostFor(each, sideSize) ?? decks * THREES_OF_A_COLOUR))),
  );
  const base = books + bonuses + Math.max(...profile.going_out.points.map(Math.abs));
  const limits = [[tally.base ?? 0, base], [tally.count ?? 0, cards + bonuses], [tally.total ?? 0, base + cards]];
  for (const [typed, most] of limits) {
    if (Math.abs(typed) > most)
      yield `${formatNumber(typed)} is more than a round with ${counted(decks, "deck")} can come to.`;
  }
}
