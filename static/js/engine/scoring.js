// The score of one side's round, line by line. The twin of rules/scoring.py.

import { cardPoints, cardValues } from "./cards.js";
import { bonusWorth, countedKind, goingOutPoints, leftoverLabel, many } from "./profile.js";

/** @import { Bonus, Condition, Conditional, Counts, Kind, Line, Profile, Score, Tally } from "./types.d.ts" */

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Tally} tally */
export function kindOf({ base, count, total }) {
  if (total !== undefined) return "total";
  return base === undefined && count === undefined ? "itemised" : "base_and_count";
}

/**
 * Scores one side's round. Throws a RangeError if it counts something that these rules lack.
 * @param {Profile} profile
 * @param {Tally} tally
 * @returns {Score}
 */
export function score(profile, tally, round = 1) {
  refuseUnknown(tally.books, profile.books);
  refuseUnknown(tally.bonuses, profile.bonuses);
  const lines = [...linesOf(profile, tally, round)];
  /** @param {Line["part"]} part */
  const subtotal = (part) =>
    kindOf(tally) === "total" ? null : pointsOf(lines.filter((each) => each.part === part));
  return {
    lines,
    total: pointsOf(lines),
    base: subtotal("base"),
    count: subtotal("count"),
    adjustment: tally.adjustment ?? 0,
  };
}

/** @type {(profile: Profile, tally: Tally) => Bonus[]} */
export const replacingBonuses = (profile, tally) =>
  profile.bonuses.filter(
    ({ key, replaces_score, nothing_unless }) =>
      replaces_score && countOf(tally.bonuses, key) && holds(nothing_unless, profile, tally),
  );

/** @type {(label: string, points: number, part: Line["part"], key?: string) => Line} */
const line = (label, points, part, key = part) => ({ label, points, part, key });

/** @type {(lines: Line[]) => number} */
const pointsOf = (lines) => sum(lines.map(({ points }) => points));

/**
 * Reads a count by a key that users chose, and so may be "constructor".
 * @type {(counts: Counts | undefined, key: string) => number}
 */
export const countOf = (counts = {}, key) => (Object.hasOwn(counts, key) ? counts[key] : 0);

/** @type {(counts: Counts | undefined, kinds: Kind[]) => void} */
function refuseUnknown(counts = {}, kinds) {
  for (const key of Object.keys(counts)) {
    if (!kinds.some((kind) => kind.key === key))
      throw new RangeError(`These rules have no “${key}”.`);
  }
}

/** @type {(profile: Profile, tally: Tally, round: number) => Iterable<Line>} */
function* linesOf(profile, tally, round) {
  const replacing = replacingBonuses(profile, tally);
  for (const bonus of replacing) yield bonusLine(profile, tally, bonus, ", in place of all else");
  if (!replacing.length && kindOf(tally) === "itemised") {
    yield* baseLines(profile, tally, round);
    yield* countLines(profile, tally);
  } else if (!replacing.length) {
    yield* bonusLines(profile, tally);
    if (tally.base !== undefined) yield line("Base", tally.base, "base");
    if (tally.count !== undefined) yield line("Count", tally.count, "count");
    if (tally.total !== undefined) yield line("Total, as typed", tally.total, "total");
  }
  if (tally.adjustment) yield line("Adjustment", tally.adjustment, "adjustment");
}

/** @type {(profile: Profile, tally: Tally, round: number) => Iterable<Line>} */
function* baseLines(profile, tally, round) {
  for (const book of profile.books) {
    const count = countOf(tally.books, book.key);
    if (count) yield line(countedKind(book, count), count * book.points, "base", `books.${book.key}`);
  }
  yield* bonusLines(profile, tally);
  if (tally.went_out) yield line("Went out", goingOutPoints(profile, round), "base", "went_out");
}

/** @type {(profile: Profile, tally: Tally) => Line[]} */
const bonusLines = (profile, tally) =>
  profile.bonuses.flatMap((bonus) => (countOf(tally.bonuses, bonus.key) ? bonusLine(profile, tally, bonus) : []));

/** @type {(profile: Profile, tally: Tally, bonus: Bonus, remark?: string) => Line} */
function bonusLine(profile, tally, bonus, remark = "") {
  const count = countOf(tally.bonuses, bonus.key);
  const label = countedKind(bonus, count) + remark;
  const usual = line(label, bonusWorth(bonus, count), "base", `bonuses.${bonus.key}`);
  return ifShort(bonus, profile, tally, usual) ?? usual;
}

/** @type {(profile: Profile, tally: Tally) => Iterable<Line>} */
function* countLines(profile, tally) {
  const values = cardValues(profile);
  const melded = cardPoints(tally.melded, values.melded);
  if (melded) {
    const usual = line("Cards on the table", melded, "count", "melded");
    const unscored = { ...usual, label: `${usual.label} (not scored)`, points: 0 };
    yield ifShort(profile.cards, profile, tally, usual) ??
      (profile.cards.table_scores ? usual : unscored);
  }
  const leftover = cardPoints(tally.leftover, values.leftover);
  if (leftover) {
    const label = leftoverLabel(profile);
    yield tally.went_out && !profile.going_out.leftovers_charged
      ? line(`${label} (free, for going out)`, 0, "count", "leftover")
      : line(label, -leftover, "count", "leftover");
  }
}

/** @type {(conditional: Conditional, profile: Profile, tally: Tally, usual: Line) => Line | undefined} */
function ifShort({ negative_unless, nothing_unless }, profile, tally, usual) {
  const failed = [negative_unless, nothing_unless].find((each) => !holds(each, profile, tally));
  if (!failed) return undefined;
  const points = failed === negative_unless ? -Math.abs(usual.points) : 0;
  return { ...usual, label: `${usual.label}, with ${fallingShort(profile, failed)}`, points };
}

/** @type {(condition: Condition | undefined, profile: Profile, tally: Tally) => boolean} */
function holds(condition, profile, tally) {
  // A typed score doesn't say what the side had.
  if (!condition || kindOf(tally) !== "itemised") return true;
  const { has, count = 1, book = "" } = condition;
  const books = sum(Object.values(tally.books ?? {}));
  if (has === "meld") return Boolean(books || cardPoints(tally.melded, profile.cards.laid));
  return (has === "books" ? books : countOf(tally.books, book)) >= count;
}

/** @type {(profile: Profile, condition: Condition) => string} */
function fallingShort(profile, { has, count = 1, book }) {
  if (has === "meld") return "no meld";
  const kind = profile.books.find(({ key }) => has === "book" && key === book);
  if (count === 1) return `no ${kind?.name ?? "book"}`;
  return `fewer than ${count} ${kind ? many(kind) : "books"}`;
}
