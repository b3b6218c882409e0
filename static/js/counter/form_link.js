// Keeps the counter's list and the entry form's values in step.

import { cardPoints, cardValues } from "../engine/cards.js";
import { formValues } from "../engine/form_tally.js";
import { bonusFor } from "../engine/melds.js";
import { many } from "../engine/profile.js";
import { countOf } from "../engine/scoring.js";
import { readTally } from "../engine/tally_form.js";
import { counted, listed } from "../engine/words.js";
import { emptyList, tallyOf, withPile } from "./list.js";

/** @import { Counts, Profile } from "../engine/types.d.ts" */
/** @import { List, Lot, OldCount, Values } from "./types.d.ts" */

/** @type {Lot[]} */
const LOTS = ["melded", "leftover"];
/** @type {[role: string, lot: Lot, card: string][]} The threes that the form counts in rows of their own. */
const THREES = [
  ["red_threes_laid", "melded", "red3"],
  ["black_threes_laid", "melded", "black3"],
  ["red_threes_caught", "leftover", "red3"],
];

/** @type {(values: Values, name: string) => number} */
const countIn = (values, name) => Number(values[`${name}.more`] || values[name]) || 0;

/** @type {(profile: Profile, values: Values) => Counts} */
export const booksIn = ({ books }, values) =>
  Object.fromEntries(books.map(({ key }) => [key, countIn(values, `books.${key}`)]));

/**
 * Returns the values that set a row of the form to a count.
 * @type {(profile: Profile, group: "books" | "bonuses", key: string, count: number) => Values}
 */
const rowValues = (profile, group, key, count) => ({
  [`${group}.${key}`]: "",
  [`${group}.${key}.more`]: "",
  ...formValues(profile, { [group]: { [key]: count }, partial: true }),
});

/**
 * Picks out the values that a lot's cards decide.
 * @type {(values: Values, lot: Lot) => Values}
 */
const valuesOfLot = (values, lot) =>
  Object.fromEntries(
    Object.entries(values).filter(([name]) => name.startsWith(lot) || (lot === "melded" && name.startsWith("books."))),
  );

/**
 * Returns a box's sum if it ends in a sign, and so waits for the count to be added to it.
 * @param {string} [typed]
 */
const sumSoFar = (typed = "") => (/\d\s*[-+−]\s*$/.test(typed) ? typed : "");

/**
 * Notes in a list what has been changed on the form since the list filled it in.
 * @type {(list: List, lot: Lot, now: Values) => void}
 */
function takeUpChanges(list, lot, now) {
  const [before, written = {}] = [list.before[lot], list.written[lot]];
  // The box still has the list's own count, perhaps with a plus for more, so the list goes on.
  if (lot in written && written[lot] !== before[lot] && now[lot].replace(/\+$/, "") === written[lot]) {
    const hasOtherBooks = JSON.stringify({ ...now, [lot]: written[lot] }) !== JSON.stringify(written);
    if (hasOtherBooks) list.before[lot] = { ...now, [lot]: before[lot] ?? "" };
  } else if (JSON.stringify(now) !== JSON.stringify(written)) {
    list.before[lot] = now;
    // What was listed earlier is in that sum already.
    if (sumSoFar(now[lot])) list.piles[lot] = {};
    if (sumSoFar(now[lot]) && lot === "melded") list.melds = [];
  }
}

/**
 * Returns the list to open on a lot: the one that was kept, brought up to date with the form.
 * @type {(profile: Profile, kept: List | OldCount | null, lot: Lot, values: Values) => List}
 */
export function openedList(profile, kept, lot, values) {
  let list = structuredClone(kept && "melds" in kept ? kept : emptyList());
  for (const each of LOTS) takeUpChanges(list, each, valuesOfLot(values, each));
  const saved = readTally(profile, { kind: "itemised", ...valuesOfLot(values, "leftover") }).tally?.leftover;
  if (typeof saved === "object" && !sumSoFar(values.leftover) && !list.written.leftover) {
    list.piles.leftover = saved;
    list.before.leftover = { leftover: "" };
  }
  if (kept && "rows" in kept) list.piles[kept.name] = Object.fromEntries(kept.rows.filter(([, count]) => count));
  for (const [role, where, card] of THREES) {
    const bonus = bonusFor(profile, role);
    if (!bonus) continue;
    const unlisted = countIn(values, `bonuses.${bonus.key}`) - countOf(tallyOf(profile, list).bonuses, bonus.key);
    list = withPile({ ...list, lot: where }, card, Math.max(0, (list.piles[where][card] ?? 0) + unlisted));
  }
  const chosen = kept && "melds" in kept && kept.lot === lot ? kept.chosen : null;
  const isThere = typeof chosen === "number" ? chosen < list.melds.length : `${chosen}` in list.piles[lot];
  return { ...list, lot, chosen: isThere ? chosen : null };
}

/**
 * Returns the form's values with the lot that is showing counted in. An empty lot leaves them as they were.
 * @type {(profile: Profile, list: List, values: Values) => Values}
 */
export function valuesWith(profile, list, values) {
  const { lot } = list;
  const tally = tallyOf(profile, list);
  const before = list.before[lot];
  const filled = { ...values, ...before };
  const typed = sumSoFar(before[lot]);
  if (Object.keys(tally[lot]).length) {
    filled[lot] = typed + cardPoints(tally[lot], cardValues(profile)[lot]);
    filled[`${lot}.cards`] = typed ? "" : formValues(profile, { [lot]: tally[lot] })[`${lot}.cards`];
  }
  // Cards that are in no listed meld may be those of books that were tapped on the form.
  const hasLoose = Object.keys(tallyOf(profile, { ...list, melds: [] }).melded).length > 0;
  const isWholeTable = list.melds.length && !hasLoose && !typed;
  for (const [key, called] of lot === "melded" ? Object.entries(booksIn(profile, before)) : []) {
    const count = Math.max(countOf(tally.books, key), isWholeTable ? 0 : called);
    Object.assign(filled, rowValues(profile, "books", key, count));
  }
  for (const bonus of THREES.flatMap(([role]) => bonusFor(profile, role) ?? []))
    Object.assign(filled, rowValues(profile, "bonuses", bonus.key, countOf(tally.bonuses, bonus.key)));
  return filled;
}

/**
 * Returns the list with a note of the values that it has just left on the form.
 * @type {(list: List, values: Values) => List}
 */
export const asWritten = (list, values) => ({
  ...list,
  written: { ...list.written, [list.lot]: valuesOfLot(values, list.lot) },
});

/**
 * Names the books that one count has over another, as in "2 clean books".
 * @type {(profile: Profile, more: Counts, fewer: Counts) => string[]}
 */
const booksBeyond = ({ books }, more, fewer) =>
  books.flatMap((book) => {
    const count = countOf(more, book.key) - countOf(fewer, book.key);
    return count > 0 ? counted(count, book.name, many(book)) : [];
  });

/**
 * Says what was on the form that the list replaces, or adds to.
 * @type {(profile: Profile, list: List, values: Values) => string}
 */
export function whatItReplaces(profile, list, values) {
  const { lot } = list;
  const [before, now] = [list.before[lot], valuesWith(profile, list, values)];
  if (sumSoFar(before[lot])) return `These cards go on the end of ${before[lot]}`;
  const [called, books] = [booksIn(profile, before), booksIn(profile, now)];
  const lost = booksBeyond(profile, called, books);
  if (before[lot] && before[lot] !== "0" && before[lot] !== now[lot]) lost.push(`${before[lot]} in cards`);
  return lost.length ? `This list replaces ${listed(lost)}.` : "";
}

/**
 * Names the form's books that are scored though the list, which has books of its own, doesn't show them.
 * @type {(profile: Profile, list: List, values: Values) => string}
 */
export function unlistedBooks(profile, list, values) {
  const inList = tallyOf(profile, list).books;
  if (list.lot !== "melded" || !Object.keys(inList).length) return "";
  const scored = booksIn(profile, valuesWith(profile, list, values));
  const others = booksBeyond(profile, scored, inList);
  return others.length ? `Also counted, from the form: ${listed(others)}.` : "";
}
