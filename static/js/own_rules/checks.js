// Whether a whole profile is one that the site would take: by its schema, then as the engine's `contradictions` do.

import { Validator } from "@cfworker/json-schema";

import { WILD_CARDS } from "../engine/cards.js";
import { forRound, roleOf } from "../engine/profile.js";

/** @import { Rules } from "./types.d.ts" */

/** @type {(schema: object, data: Rules) => boolean} */
export function areSound(schema, data) {
  // The validator marks up the schema that it is given.
  if (!new Validator(structuredClone(schema), "2020-12").validate(data).valid) return false;
  const { books, bonuses, deal, melds, opening, end } = data;
  const [knees, feet] = [[deal.knee].flat(), [deal.foot].flat()];
  const rounds = Array.from({ length: Math.max(knees.length, feet.length) }, (_, index) => index + 1);
  const [lowest, ...bands] = opening.by_total;
  return [
    [books, bonuses].every(haveOwnKeys),
    books.every(canBeMade),
    bonuses.every((/** @type {any} */ bonus) => isSoundBonus(bonus, bonuses)),
    booksNamed(data).every((key) => books.some((/** @type {any} */ book) => book.key === key)),
    rounds.every((round) => forRound(feet, round) || !forRound(knees, round)),
    Math.max(melds.least_cards, melds.least_naturals) <= melds.book_size,
    (melds.most_cards ?? melds.book_size) >= melds.book_size,
    Boolean(opening.by_round.length) !== Boolean(lowest),
    lowest?.total === undefined && rise(bands.map((/** @type {any} */ band) => band.total)),
    "rounds" in end !== "target" in end,
  ].every(Boolean);
}

/** @param {number[]} numbers */
const rise = (numbers) => numbers.every((number, index) => number > (numbers[index - 1] ?? -Infinity));

// A key such as "constructor" is refused too, since every plain object already has it.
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
  !bonuses.some((other) => bonus.counts && other !== bonus && roleOf(other) === bonus.counts);

/** @type {(data: Rules) => unknown[]} */
const booksNamed = ({ books, bonuses, cards, going_out }) => [
  ...books.flatMap((/** @type {any} */ book) => book.counts_as ?? []),
  ...[cards, ...bonuses]
    .flatMap((holder) => [holder.negative_unless, holder.nothing_unless])
    .filter((condition) => condition?.has === "book")
    .map((condition) => condition.book),
  ...going_out.quota.flatMap((/** @type {any} */ quota) => Object.keys(quota.books)),
];
