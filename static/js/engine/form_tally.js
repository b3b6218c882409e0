// A tally as the entry form's values. The twin of form_values, in games/entry_fields.py.

import { cardPoints, cardValues, groupValue } from "./cards.js";
import { kindOf } from "./scoring.js";
import { capital, listed } from "./words.js";

/** @import { Profile, Tally } from "./types.d.ts" */

const MOST_IN_ONE_TAP = 5;
/** @type {Record<string, string>} */
const CARD_NAMES = { j: "jack", q: "queen", k: "king", a: "ace", black3: "black three" };

/**
 * Returns a tally as the form's values, leaving out those that a blank form has.
 * @param {Profile} profile
 * @param {Tally} tally
 */
export function formValues(profile, tally) {
  /** @type {Record<string, string>} */
  const values = { kind: kindOf(tally) };
  for (const group of /** @type {const} */ (["books", "bonuses"])) {
    for (const [key, count] of Object.entries(tally[group] ?? {}))
      values[`${group}.${key}${count > MOST_IN_ONE_TAP ? ".more" : ""}`] = String(count);
  }
  for (const lot of /** @type {const} */ (["melded", "leftover"])) {
    const [cards, worth] = [tally[lot], cardValues(profile)[lot]];
    if (cards) values[lot] = String(cardPoints(cards, worth));
    if (typeof cards !== "object") continue;
    const rows = Object.entries(cards).map(([key, n]) => [key, n, groupValue(key, worth), groupLabel(key)]);
    values[`${lot}.cards`] = JSON.stringify(rows);
  }
  for (const name of /** @type {const} */ (["base", "count", "total", "adjustment", "note"])) {
    if (name in tally) values[name] = String(tally[name]);
  }
  if (tally.went_out) values.went_out = "on";
  // Blank boxes would say that the cards are still to be counted.
  if (values.kind === "itemised" && !(tally.partial || values.melded || values.leftover)) values.melded = "0";
  return values;
}

/**
 * Names a group of cards, as in "Aces and 2s" or "8 to king".
 * @param {string} key
 */
export function groupLabel(key) {
  const runs = key.toLowerCase().split("@")[0].split(",");
  const named = runs.map((run) => run.split("-").map((card) => CARD_NAMES[card] ?? card));
  return capital(listed(named.map(([first, last]) => (last ? `${first} to ${last}` : `${first}s`))));
}
