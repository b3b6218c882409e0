// Whether a whole profile is one that the site would take: by its schema, then as the engine's `contradictions` do.

import { Validator } from "@cfworker/json-schema";

import { ROLE_OF_KEY } from "./values.js";

/** @import { Rules } from "./types.d.ts" */

const WILD_CARDS = ["2", "joker"];

/** @type {(schema: object, data: Rules) => boolean} */
export function areSound(schema, data) {
  // The validator marks up the schema that it is given.
  if (!new Validator(structuredClone(schema), "2020-12").validate(data).valid) return false;
  const { books, bonuses, deal, melds, opening, end } = data;
  const rounds = Math.max([deal.knee].flat().length, [deal.foot].flat().length);
  /** @type {(sizes: number | number[], index: number) => number} */
  const dealt = (sizes, index) => [sizes].flat()[Math.min(index, [sizes].flat().length - 1)];
  const [lowest, ...bands] = opening.by_total;
  return [
    [books, bonuses].every(haveOwnKeys),
    books.every(canBeMade),
    bonuses.every((/** @type {any} */ bonus) => isSoundBonus(bonus, bonuses)),
    booksNamed(data).every((key) => books.some((/** @type {any} */ book) => book.key === key)),
    [...Array(rounds).keys()].every((index) => dealt(deal.foot, index) || !dealt(deal.knee, index)),
    Math.max(melds.least_cards, melds.least_naturals) <= melds.book_size,
    (melds.most_cards ?? melds.book_size) >= melds.book_size,
    Boolean(opening.by_round.length) !== Boolean(lowest),
    lowest?.total === undefined && rise(bands.map((/** @type {any} */ band) => band.total)),
    "rounds" in end !== "target" in end,
  ].every(Boolean);
}

/** @param {number[]} numbers */
const rise = (numbers) => numbers.every((number, index) => number > (numbers[index - 1] ?? -Infinity));

// A tally is a plain object, in which "constructor" is there already.
/** @param {{ key: string }[]} kinds */
const haveOwnKeys = (kinds) =>
  new Set(kinds.map(({ key }) => key)).size === kinds.length && !kinds.some(({ key }) => key in {});

/** @param {any} book */
function canBeMade({ made_of, rank, wild_mix, least_jokers }) {
  if ((wild_mix || least_jokers) && made_of !== "wild") return false;
  if (!rank || made_of === "other") return true;
  return made_of !== "straight" && WILD_CARDS.includes(rank) === (made_of === "wild");
}

/** @type {(bonus: any, bonuses: any[]) => boolean} */
const isSoundBonus = (bonus, bonuses) =>
  rise(bonus.steps.map((/** @type {any} */ step) => step.count)) &&
  !bonuses.some((other) => bonus.counts && other !== bonus && (other.counts ?? ROLE_OF_KEY[other.key]) === bonus.counts);

/** @type {(data: Rules) => unknown[]} */
const booksNamed = ({ books, bonuses, cards, going_out }) => [
  ...books.flatMap((/** @type {any} */ book) => book.counts_as ?? []),
  ...[cards, ...bonuses]
    .flatMap((holder) => [holder.negative_unless, holder.nothing_unless])
    .filter((condition) => condition?.has === "book")
    .map((condition) => condition.book),
  ...going_out.quota.flatMap((/** @type {any} */ quota) => Object.keys(quota.books)),
];
