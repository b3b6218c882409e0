// What the rules have against a finished round's melds. The twin of rules/legality/laying.py.
// A setting that is missing, as in a copy that release 1.1.0 kept on a phone, forbids nothing.

import { isThree, kindsOf, madeOf, naturalsOf, rankOf } from "./melds.js";
import { isOfThrees } from "./profile.js";
import { counted } from "./words.js";

/** @import { Profile } from "./types.d.ts" */

/** @type {Record<string, [each: number, more: number]>} The naturals needed for each wild card, and how many more. */
const SHARES = { fewer: [1, 1], equal: [1, 0], half: [2, 0] };

/**
 * Says why each meld can't lie on the table, or gives "" if it can. A straight is taken to be in order.
 * @type {(profile: Profile, melds: string[][]) => string[]}
 */
export function faultsOfMelds(profile, melds) {
  const barred = melds.map((cards) => barredRank(profile, cards));
  return melds.map((cards, index) => {
    const isSecond = barred[index] && barred.indexOf(barred[index]) < index;
    const [fault] = [...faultsOf(profile, cards), ...(isSecond ? ["no second meld of this rank"] : [])];
    return fault ? `These rules allow ${fault}.` : "";
  });
}

/** @type {(profile: Profile, cards: string[]) => Iterable<string>} */
function* faultsOf(profile, cards) {
  const { melds } = profile;
  const made = madeOf(cards);
  if (cards.some(isThree) && !isBookOfThrees(profile, cards)) yield* faultsOfThrees(profile, cards);
  if (made === "straight" && melds.straights === false) yield "no straights";
  if (made === "wild") yield* faultsOfWildMeld(profile, cards);
  if (isThreeAlone(profile, cards)) return;
  if (cards.length < (melds.least_cards ?? 0)) yield `no meld of under ${melds.least_cards} cards`;
  if (made === "clean" || made === "dirty") yield* faultsOfWildCards(profile, cards);
  const most = made === "wild" && melds.wild_book_takes === "closed" ? melds.book_size : melds.most_cards;
  if (most && cards.length > most && isClosed(profile, cards)) yield `at most ${most} cards in this book`;
}

/** @type {(profile: Profile, cards: string[]) => Iterable<string>} */
function* faultsOfWildMeld({ melds }, cards) {
  if (melds.all_wild === false) yield "no meld of wild cards alone";
  if (melds.wild_melds === "twos" && cards.includes("joker")) yield "only 2s in a wild meld";
  if (melds.wild_melds === "one_kind" && new Set(cards).size > 1) yield "all 2s or all jokers in a wild meld";
}

/** @type {(profile: Profile, cards: string[]) => Iterable<string>} */
function* faultsOfWildCards({ melds }, cards) {
  const naturals = naturalsOf(cards);
  const wild = cards.length - naturals.length;
  if (wild && (melds.most_wild === 0 || melds.no_wild_ranks?.includes(naturals[0]))) yield "no wild card in this meld";
  if (melds.most_wild && wild > melds.most_wild) yield `at most ${counted(melds.most_wild, "wild card")} in a meld`;
  const [each, more] = SHARES[melds.wild_share ?? ""] ?? [0, 0];
  const beforeWild = wild && !melds.wild_free_to_open ? (melds.naturals_before_wild ?? 0) : 0;
  const least = Math.max(wild * each + more, melds.least_naturals ?? 0, beforeWild);
  if (naturals.length < least) yield `${counted(wild, "wild card")} only with ${least} natural cards or more`;
}

/** @type {(profile: Profile, cards: string[]) => Iterable<string>} */
function* faultsOfThrees({ melds }, cards) {
  const rule = melds.black_threes ?? "like_any_rank";
  if (cards.includes("red3") && melds.red_threes === false) yield "no such meld of red threes";
  if (!cards.includes("black3") || rule === "like_any_rank") return;
  if (rule === "never") yield "no such meld of black threes";
  if (cards.some((card) => card !== "black3")) yield "no other card with black threes";
  if (rule === "three_alone" && cards.length !== 3) yield "black threes only as a meld of three";
  if (rule === "whole_book" && cards.length < melds.book_size) yield "black threes only as a whole book";
}

/** @type {(profile: Profile, cards: string[]) => boolean} */
const isBookOfThrees = (profile, cards) => kindsOf(profile, cards).some(isOfThrees);

/** @type {(profile: Profile, cards: string[]) => boolean} */
const isThreeAlone = (profile, cards) =>
  profile.melds.black_threes === "three_alone" && cards.includes("black3") && !isBookOfThrees(profile, cards);

/**
 * True if a meld can take no more cards.
 * @type {(profile: Profile, cards: string[]) => boolean}
 */
function isClosed(profile, cards) {
  const { book_size, clean_book_takes: clean, dirty_book_takes: dirty, wild_book_takes } = profile.melds;
  const wild = wild_book_takes ?? (dirty === "any" ? "any" : "closed");
  const takes = { clean, straight: clean, dirty, wild }[madeOf(cards)];
  return isThreeAlone(profile, cards) || (cards.length >= book_size && takes === "closed");
}

/**
 * Returns a meld's rank, if the side may start no other meld of it.
 * @type {(profile: Profile, cards: string[]) => string}
 */
function barredRank(profile, cards) {
  const { rank_again: rule, book_size, wild_melds = "any" } = profile.melds;
  const bars =
    rule === "never" ||
    (rule === "when_closed" && !isClosed(profile, cards)) ||
    (rule === "after_book" && cards.length < book_size);
  if (!bars || madeOf(cards) === "straight") return "";
  if (madeOf(cards) !== "wild") return rankOf(naturalsOf(cards)[0]);
  return wild_melds !== "any" && new Set(cards).size === 1 ? cards[0] : "wild";
}
