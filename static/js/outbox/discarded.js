// Scores that were discarded while the site couldn't log them. They stay on the phone until it can.

import { onSite } from "./moved.js";
import { discard, gameKeyOf, postItem } from "../outbox.js";
import { onPhone } from "../storage.js";

/**
 * An item of the outbox. `key` is the one that it had there.
 * @typedef {object} Discarded
 * @property {string} key
 * @property {string} title
 * @property {string} summary
 * @property {Record<string, string | undefined>} values
 * @property {object} [step]
 * @property {number} [discarded_at]
 */

const MARK = "/discarded/";

/** @param {Discarded} item */
const keyOf = (item) => `${gameKeyOf(item)}${MARK}${item.values.save_id}`;

/**
 * Takes an item out of the outbox, and keeps it if it is a score.
 * @param {Discarded} item
 */
export function discardAndKeep(item) {
  if (!item.step && !item.values.clear) onPhone.write(keyOf(item), { ...item, discarded_at: Date.now() });
  discard(item.key);
}

/**
 * Lists the discarded scores, the latest first.
 * @returns {Discarded[]}
 */
export const discardedScores = () =>
  onPhone
    .keys()
    .flatMap((key) => (key.includes(MARK) && onPhone.read(key)) || [])
    .sort((one, other) => other.discarded_at - one.discarded_at);

/** Offers each to its game's log, and forgets those that the site takes. */
export async function logDiscarded() {
  const gamesOutOfReach = new Set();
  for (const item of discardedScores()) {
    const game = gameKeyOf(item);
    const neverArrived = game.includes("/begun-") && !onSite(game);
    if (neverArrived || gamesOutOfReach.has(game)) continue;
    const reply = await postItem({ ...item, values: { ...item.values, set_aside: "on" } }).catch(() => null);
    if (reply?.ok) onPhone.remove(keyOf(item));
    else if (!reply || reply.status === 404) gamesOutOfReach.add(game);
  }
}
