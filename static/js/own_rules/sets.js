// The sets of rules that this phone keeps, for games with no family. Their keys are in docs/formats.md.

import { quoted } from "../engine/words.js";
import { newUid } from "../shared/starting.js";
import { NO_ROOM } from "../store/all_or_none.js";
import { FORMAT, isFromLaterRelease, onPhone } from "../storage.js";

/** @import { OwnRules, Rules } from "./types.d.ts" */

const KEY = "scorer/own-rules/";
const MAX_NAME_LENGTH = 60;

/**
 * Lists the sets, the latest first.
 * @returns {OwnRules[]}
 */
export const ownSets = () =>
  onPhone
    .keysUnder(KEY)
    .map(onPhone.read)
    .filter((set) => set?.profile && !isFromLaterRelease(set))
    .sort((one, other) => other.saved_at.localeCompare(one.saved_at));

/** @type {(name: string, value?: string) => OwnRules | undefined} */
const namesake = (name, value) =>
  ownSets().find((set) => set.value !== value && set.profile.name.toLowerCase() === name.toLowerCase());

/** @type {(set: OwnRules | undefined, profile: Rules) => boolean} */
const holds = (set, profile) => JSON.stringify(set?.profile) === JSON.stringify(profile);

/**
 * Gives rules a number after their name, if other rules here have that name.
 * @type {(profile: Rules) => Rules}
 */
export function namedApart(profile) {
  for (let number = 1; ; number++) {
    const ending = number > 1 ? ` (${number})` : "";
    const named = { ...profile, name: [...profile.name].slice(0, MAX_NAME_LENGTH - ending.length).join("") + ending };
    const other = namesake(named.name);
    if (!other || holds(other, named)) return named;
  }
}

/**
 * Keeps rules as a new set, or in place of the set with this `value`. The same rules twice make one set.
 * Throws an Error that says why not.
 * @type {(profile: Rules, value?: string) => OwnRules}
 */
export function keepSet(profile, value) {
  const other = namesake(profile.name, value);
  if (other && !value && holds(other, profile)) return other;
  if (other) throw new Error(`There are already rules called ${quoted(profile.name)}. Give these another name.`);
  const digest = `own-${newUid()}`;
  const set = { format: FORMAT, value: value ?? digest, digest, profile, saved_at: new Date().toISOString() };
  const before = onPhone.read(KEY + set.value);
  if (onPhone.write(KEY + set.value, set)) return set;
  if (before) onPhone.write(KEY + set.value, before);
  else onPhone.remove(KEY + set.value);
  throw new Error(NO_ROOM);
}

/** @param {string} value */
export const deleteSet = (value) => onPhone.remove(KEY + value);
