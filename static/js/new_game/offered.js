// What the page offers, as `NewGameForm.offered_to_script` has it, and the menus of rules.

import { ownSets } from "../own_rules/sets.js";
import { part } from "../shared/page_parts.js";

/** @import { Profile } from "../engine/types.d.ts" */
/**
 * @typedef {object} Rules
 * @property {string} value Its option's, in a menu.
 * @property {string} digest
 * @property {Profile & { table: { side_size: number } }} profile The whole of it, which the game keeps.
 */

/**
 * `family` is "" if there is none. `players` has each one's uid, and `splits` go by the number of players.
 * @type {{
 *   family: string,
 *   players: Record<string, string>,
 *   rules: Rules[],
 *   splits: Record<number, import("./table.js").Split[]>,
 * }}
 */
export const offered = JSON.parse(part("#offered").textContent ?? "");

// The first menu's option that opens the second, which has the presets.
const A_PRESET = "preset";
const [first, presets] = part("#which-rules").querySelectorAll("select");

export function chosenRules() {
  const { value } = first.value === A_PRESET ? presets : first;
  return offered.rules.find((rules) => rules.value === value) ?? offered.rules[0];
}

/**
 * Picks the rules with this value. Returns false if they are not on offer.
 * @param {string} value
 */
export function chooseRules(value) {
  if (!offered.rules.some((rules) => rules.value === value)) return false;
  const isInFirst = [...first.options].some((option) => option.value === value);
  first.value = isInFirst ? value : A_PRESET;
  if (!isInFirst) presets.value = value;
  return true;
}

/** Offers the sets of rules that the phone holds, ahead of the page's own. */
export function offerOwnSets() {
  for (const set of ownSets().reverse()) {
    offered.rules.unshift(set);
    first.prepend(new Option(set.profile.name, set.value));
    first.value = set.value;
  }
}
