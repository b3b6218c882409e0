// What two copies of one game come to together. The twin of that part of rules/same_game.py.

/** @import { Tally } from "./types.d.ts" */
/**
 * @typedef {(Tally | null)[]} Versions What a slot has held, oldest first. Null is a clearing.
 *
 * @typedef {object} Ending
 * @property {"" | "ended" | "abandoned"} declared
 * @property {number} rounds_dealt
 * @property {number | null} play_off_from
 * @property {(number[] | null)[]} ended_with For each side, or empty if there was no early end.
 *
 * @typedef {{ scores: Record<string, Versions>, ending: Ending }} Copy
 */

const BY_THE_ROUNDS = { declared: "", rounds_dealt: 0, play_off_from: null, ended_with: [] };

/**
 * Returns JSON that is the same whatever the order of keys.
 * @param {unknown} data
 */
export const canonical = (data) =>
  JSON.stringify(data, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** @type {(one: unknown, other: unknown) => boolean} */
const areEqual = (one, other) => canonical(one) === canonical(other);

/** @type {(copy: Copy, slot: string) => Tally | null} */
export const holds = (copy, slot) => copy.scores[slot]?.at(-1) ?? null;

/**
 * Says where two copies went different ways, so that somebody has to say which is right.
 * @type {(ours: Copy, theirs: Copy) => { slots: string[], ending: boolean }}
 */
export const disputes = (ours, theirs) => ({
  slots: Object.keys(theirs.scores).filter((slot) => !later(ours, theirs, slot)),
  ending: !laterEnding(ours, theirs),
});

/**
 * Adds to our copy what theirs adds. A disputed score that loses stays among the versions.
 * @type {(ours: Copy, theirs: Copy, theirsIsRight?: boolean) => Copy}
 */
export function merged(ours, theirs, theirsIsRight = false) {
  const right = theirsIsRight ? theirs : ours;
  const withEnding = laterEnding(ours, theirs);
  // If our game was rightly over, what they scored after that doesn't count.
  const staysOver = ours.ending.declared && !withEnding && right === ours;
  const scores = { ...ours.scores };
  for (const [slot, theirVersions] of Object.entries(theirs.scores)) {
    const own = ours.scores[slot] ?? [];
    const hasAll = theirVersions.every((tally) => !tally || own.some((each) => areEqual(each, tally)));
    if (hasAll && areEqual(holds(ours, slot), holds(theirs, slot))) continue;
    const versions = [...own, ...notAmong(theirVersions, own)];
    const last = staysOver && !holds(ours, slot) ? null : holds(later(ours, theirs, slot) ?? right, slot);
    scores[slot] = areEqual(versions.at(-1), last) ? versions : [...versions, last];
  }
  return { scores, ending: (withEnding ?? right).ending };
}

/**
 * Returns the copy that has all of the other's versions of a score, if either has.
 * @type {(ours: Copy, theirs: Copy, slot: string) => Copy | null}
 */
function later(ours, theirs, slot) {
  const [own, other] = [ours.scores[slot] ?? [], theirs.scores[slot] ?? []];
  if (areEqual(holds(ours, slot), holds(theirs, slot)) || !notAmong(other, own).length) return ours;
  return notAmong(own, other).length ? null : theirs;
}

/**
 * Returns what is left of `versions` once those that `others` has, in order, are taken off.
 * @type {(versions: Versions, others: Versions) => Versions}
 */
function notAmong(versions, others) {
  const left = versions.filter((tally, index) => !areEqual(tally, versions[index - 1]));
  for (const tally of others) if (areEqual(left[0], tally)) left.shift();
  return left;
}

/**
 * Returns the copy whose ending holds, if the scores show which.
 * @type {(ours: Copy, theirs: Copy) => Copy | null}
 */
function laterEnding(ours, theirs) {
  if (areEqual(ours.ending, theirs.ending)) return ours;
  const news = Object.keys(theirs.scores).filter((slot) => later(ours, theirs, slot) !== ours);
  if (ours.ending.declared && news.some((slot) => !holds(ours, slot))) return null;
  const wePlayedOn = Object.keys(ours.scores).some((slot) => holds(ours, slot) && !theirs.scores[slot]);
  if (wePlayedOn || areEqual(theirs.ending, BY_THE_ROUNDS)) return ours;
  return news.length && !ours.ending.declared ? theirs : null;
}
