// What cards are worth, alone or in groups such as `8-K`. The twin of rules/cards.py.

/** @import { Cards, Counts, Profile } from "./types.d.ts" */

export const NATURALS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
export const WILD_CARDS = ["2", "joker"];
const LOWER_CASE = NATURALS.map((card) => card.toLowerCase());

/**
 * Returns the values that each lot of a tally's cards is counted at.
 * @param {Profile} profile
 */
export const cardValues = ({ cards }) => ({
  melded: cards.laid,
  leftover: { ...cards.laid, ...cards.caught },
});

/**
 * Returns what each card of a group is worth, which may be pinned to it (`8-K@10`).
 * It is null if the key names no cards, or cards that differ in value.
 * @param {string} key
 * @param {Counts} values
 */
export function groupValue(key, values) {
  const plain = key.toLowerCase().replace(/\s/g, "").replace(/–/g, "-");
  const [, spelled = "", pinned] = plain.match(/^([^@]*)(?:@(\d{1,6}))?$/) ?? [];
  const byCard = new Map(Object.keys(values).map((card) => [card.toLowerCase(), values[card]]));
  const cards = spelled.split(",").flatMap(cardsOfRun);
  const worth = [...new Set(cards.map((card) => byCard.get(card) ?? null))];
  if (worth.includes(null)) return null;
  if (pinned) return Number(pinned);
  return worth.length === 1 ? worth[0] : null;
}

/**
 * Adds up cards. Throws a RangeError for a group that has no one value.
 * @param {Cards | undefined} cards
 * @param {Counts} values
 */
export function cardPoints(cards, values) {
  if (typeof cards !== "object") return cards ?? 0;
  return Object.entries(cards).reduce((sum, [key, count]) => {
    const value = count && groupValue(key, values);
    if (value === null) throw new RangeError(`These rules have no one value for “${key}”.`);
    return sum + count * value;
  }, 0);
}

/**
 * Returns the key of the group that a card is counted in: all the cards of its value, as in `8-K`.
 * @type {(card: string, values: Counts) => string}
 */
export function groupOf(card, values) {
  /** @param {string} other */
  const isAlike = (other) => values[other] === values[card];
  const inRuns = NATURALS.map((each) => (isAlike(each) ? each : "|")).join(" ").split("|");
  const runs = inRuns.map((run) => run.split(" ").filter(Boolean));
  const spelled = runs.flatMap((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run));
  return [...spelled, ...["2", "joker", "black3"].filter(isAlike)].join(",");
}

/**
 * Spells out a run such as `8-k`. Anything else comes back as it is.
 * @param {string} run
 */
function cardsOfRun(run) {
  const [first, last, ...more] = run.split("-").map((end) => LOWER_CASE.indexOf(end));
  return first >= 0 && last >= first && !more.length ? LOWER_CASE.slice(first, last + 1) : [run];
}
