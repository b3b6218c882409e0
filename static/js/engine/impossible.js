// What can't be true of one side's round. The twin of rules/impossible.py.

import { cardPoints, cardValues, NATURALS, WILD_CARDS } from "./cards.js";
import { bonusWorth, cardsInBooks, countedKind, decksFor, isOfThrees, jokersPerDeck, mostFor, roleOf } from "./profile.js";
import { countOf, kindOf, replacingBonuses, score, sum } from "./scoring.js";
import { counted, formatNumber } from "./words.js";

/** @import { Book, Counts, Profile, Tally } from "./types.d.ts" */

const THREES_OF_A_COLOUR = 2;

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
      found.push(`${countedKind(bonus, count)}, but it is one to a ${bonus.once_per}.`);
  }
  if (kindOf(tally) !== "itemised") return [...found, ...outOfReach(profile, tally, sideSize, decks)];
  if (replacingBonuses(profile, tally).length) return found;
  return [...found, ...tooFewCards(profile, tally), ...moreThanTheDecksHold(profile, tally, decks)];
}

/** @type {(counts?: Counts) => number} */
const howMany = (counts = {}) => sum(Object.values(counts));

/** @type {(profile: Profile, values: Counts, decks: number) => number} */
const allCards = (profile, { joker, black3, ...others }, decks) =>
  decks * (4 * howMany(others) + jokersPerDeck(profile) * joker + THREES_OF_A_COLOUR * black3);

/** @type {(profile: Profile, tally: Tally, fits: (book: Book) => boolean) => number} */
const cardsInKinds = (profile, tally, fits) =>
  cardsInBooks(profile, sum(profile.books.filter(fits).map(({ key }) => countOf(tally.books, key))));

/** @type {(profile: Profile, decks: number) => number} */
const mostBooks = (profile, decks) =>
  Math.floor((decks * (52 + jokersPerDeck(profile))) / profile.melds.book_size);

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
  // A red three has no value, so it is not among the cards that are counted.
  const needed = cardsInBooks(profile, howMany(tally.books)) - cardsInKinds(profile, tally, isOfThrees);
  if (melded < least)
    yield `The cards in ${books} come to at least ${formatNumber(least)}, not ${formatNumber(melded)}.`;
  else if (typeof tally.melded === "object" && howMany(tally.melded) < needed)
    yield `It takes ${needed} cards to make ${books}, and ${howMany(tally.melded)} were counted.`;
}

/**
 * Returns the fewest card points that one book of a kind can hold.
 * @type {(profile: Profile, book: Book) => number}
 */
function cheapest({ melds, cards: { laid } }, book) {
  if (isOfThrees(book)) return 0;
  const { rank, made_of = "other" } = book;
  const cards = rank ? [rank] : [...(made_of === "wild" ? WILD_CARDS : NATURALS)];
  const ofBlackThrees = melds.black_threes === "like_any_rank" || melds.black_threes === "whole_book";
  if (!rank && made_of !== "wild" && ofBlackThrees) cards.push("black3");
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
    if (points > allCards(profile, values, decks))
      yield `${formatNumber(points)} is more than all the cards in ${inDecks} come to.`;
  }
  yield* tooManyThrees(profile, tally, decks);
}

/** @type {(profile: Profile, tally: Tally, decks: number) => Iterable<string>} */
function* tooManyThrees(profile, tally, decks) {
  /** @param {string} rank */
  const inBooks = (rank) => cardsInKinds(profile, tally, (book) => book.made_of === "clean" && book.rank === rank);
  /** @param {string} role */
  const counting = (role) => {
    const kinds = profile.bonuses.filter((bonus) => roleOf(bonus) === role);
    return sum(kinds.map(({ key }) => countOf(tally.bonuses, key)));
  };
  // The red threes that are laid may be the ones that make the book.
  const red = Math.max(counting("red_threes_laid"), inBooks("red3")) + counting("red_threes_caught");
  /** @type {[string, number, number][]} */
  const counts = [["red ", red, 1], ["black ", counting("black_threes_laid"), 1], ["", inBooks("3"), 2]];
  for (const [colour, threes, colours] of counts) {
    if (threes > decks * THREES_OF_A_COLOUR * colours)
      yield `${threes} ${colour}threes are more than there are in ${counted(decks, "deck")}.`;
  }
}

/** @type {(profile: Profile, tally: Tally, sideSize: number, decks: number) => Iterable<string>} */
function* outOfReach(profile, tally, sideSize, decks) {
  const cards = Math.max(...Object.values(cardValues(profile)).map((values) => allCards(profile, values, decks)));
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
