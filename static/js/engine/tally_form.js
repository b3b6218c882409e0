// How the entry form's values become a tally. The twin of TallyForm, in scorekeeper/rounds/.

import { cardPoints, cardValues, groupValue } from "./cards.js";
import { leftoverLabel, many } from "./profile.js";
import { readLeftover, readPiles, Unreadable } from "./sums.js";
import { capital, formatNumber } from "./words.js";

/** @import { Counts, Profile, Tally } from "./types.d.ts" */

/**
 * @typedef {Record<string, string | undefined>} Values
 * @typedef {[name: string, label: string, read: (typed: string) => number]} Box
 * @typedef {[key: string, count: number, points: number, label: string]} CounterRow
 * @typedef {object} Reading
 * @property {Tally | null} tally Null if there is any problem.
 * @property {string[]} problems
 * @property {string[]} invalid The names of the boxes that have one.
 * @property {Record<string, number>} numbers What each box comes to, unless blank or unreadable.
 * @property {Record<string, string>} counted The cards behind a box, in words, if it was counted.
 */

const MAX_OF_A_KIND = 999;
const GROUPS = /** @type {const} */ (["books", "bonuses"]);
const LOTS = /** @type {const} */ (["melded", "leftover"]);
const TYPED = /** @type {const} */ (["base", "count", "total"]);

/**
 * Reads the boxes of the chosen kind of entry.
 * @param {Profile} profile
 * @param {Values} values
 * @returns {Reading}
 */
export function readTally(profile, values) {
  const boxes = boxesOf(profile, values.kind);
  /** @type {Reading} */
  const reading = { tally: null, problems: [], invalid: [], numbers: {}, counted: {} };
  const { problems, invalid, numbers, counted } = reading;
  /** @type {(box: Box, cause: string) => void} */
  const refuse = ([name, label], cause) => {
    problems.push(`${label}: ${cause}`);
    invalid.push(name);
  };
  for (const box of boxes) {
    const [name, , read] = box;
    const typed = values[name] ?? "";
    try {
      if (typed.trim()) numbers[name] = read(typed);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refuse(box, error.message);
    }
  }
  if (problems.length) return reading;

  /** @type {Tally} */
  const tally = {};
  for (const group of GROUPS) {
    for (const { key } of profile[group]) {
      const count = numbers[`${group}.${key}.more`] ?? numbers[`${group}.${key}`];
      if (count) tally[group] = { ...tally[group], [key]: count };
    }
  }
  for (const lot of LOTS.filter((name) => name in numbers)) {
    const rows = rowsBehind(values[`${lot}.cards`], numbers[lot], cardValues(profile)[lot]);
    if (rows.length && numbers[lot]) counted[lot] = rows.map(inWords).join(", ");
    if (rows.length || numbers[lot]) tally[lot] = rows.length ? countsOf(rows) : numbers[lot];
  }
  for (const name of TYPED) {
    const box = boxes.find(([each]) => each === name);
    if (name in numbers) tally[name] = numbers[name];
    else if (box && !values.partial) refuse(box, "This is blank. If it came to nothing, type a 0.");
  }
  if (values.went_out) tally.went_out = true;
  if (numbers.adjustment) tally.adjustment = numbers.adjustment;
  if (values.note?.trim()) tally.note = values.note.trim();
  if (values.partial) tally.partial = true;
  if (!problems.length && !Object.keys(tally).length && !LOTS.some((lot) => lot in numbers))
    problems.push("Nothing is entered yet. If the side scored nothing, type a 0.");
  return problems.length ? reading : { ...reading, tally };
}

/** @type {(profile: Profile, kind?: string) => Box[]} */
function boxesOf(profile, kind) {
  /** @type {Box[]} */
  const boxes = [["adjustment", "Adjustment", readPiles]];
  const isTyped = kind === "total" || kind === "base_and_count";
  const kinds = isTyped ? { books: [], bonuses: profile.bonuses.filter(({ at_deal }) => at_deal) } : profile;
  for (const group of GROUPS) {
    for (const each of kinds[group]) {
      const [name, label] = [`${group}.${each.key}`, capital(many(each))];
      boxes.push([name, label, readCount], [`${name}.more`, label, readCount]);
    }
  }
  if (kind === "total") return [...boxes, ["total", "Round total", readPiles]];
  if (isTyped) return [...boxes, ["base", "Base", readPiles], ["count", "Count", readPiles]];
  return [
    ...boxes,
    ["melded", "Cards on the table", readTable],
    ["leftover", leftoverLabel(profile), readLeftover],
  ];
}

/** @param {string} typed */
function readCount(typed) {
  const count = readPiles(typed);
  if (count < 0) throw new Unreadable("A count can't be below 0.");
  if (count > MAX_OF_A_KIND) throw new Unreadable(`A count can't be above ${MAX_OF_A_KIND}.`);
  return count;
}

/** @param {string} typed */
function readTable(typed) {
  const points = readPiles(typed);
  if (points < 0) throw new Unreadable("These can't come to less than 0.");
  return points;
}

/** @type {(rows: CounterRow[]) => Counts} */
const countsOf = (rows) => Object.fromEntries(rows);

/** @type {(row: CounterRow) => string} */
const inWords = ([, count, points, label]) => `${label}: ${count} × ${formatNumber(points)}`;

/**
 * Returns what the counter counted, as long as the number in the box is still its sum.
 * @type {(json: string | undefined, points: number, values: Counts) => CounterRow[]}
 */
function rowsBehind(json, points, values) {
  try {
    /** @type {CounterRow[]} */
    const rows = JSON.parse(json || "[]").filter((/** @type {CounterRow} */ row) => row[1]);
    if (cardPoints(countsOf(rows), values) !== points) return [];
    return rows.map(([key, count, , label]) => [key, count, groupValue(key, values) ?? 0, label]);
  } catch {
    return [];
  }
}
