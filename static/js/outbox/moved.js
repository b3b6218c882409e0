// What is posted for an item that waits, and where, since its game may be at another address by now.

import { familyKey, onPhone } from "../storage.js";

// Enough to tell two games apart.
const SCORES_COMPARED = 48;

/** @typedef {{key: string, url: string, slot: string}} Addressed */

/**
 * Returns a waiting score as the game's page at the new address would have kept it, so that a
 * question about it can be answered there. If the game has not moved, returns it as it is.
 * @template {Addressed} Item
 * @param {Item} item
 * @param {Headers} headers those of the site's reply
 * @returns {Item}
 */
export function atNewAddress(item, headers) {
  const url = headers.get("Content-Location");
  const slot = url?.match(/\/rounds\/(\d+\/\d+)\/$/)?.[1];
  // A game that the phone began has an address of its own, which stays.
  if (!url || !slot || item.key.includes("/begun-")) return item;
  const key = item.key
    .replace(/^[^/]*\//, familyKey(headers.get("Handfoot-Family")))
    .replace(`/outbox/${item.slot}`, `/outbox/${slot}`);
  return { ...item, key, url, slot };
}

/**
 * The site's answer to a game's start. `sides` are in the phone's order.
 * @typedef {{url: string, uid: string, sides: ({id: number, uid: string} | null)[]}} OnSite
 * @typedef {{url: string, values: Record<string, string>, slot?: string, step?: {type: string}}} Waiting
 */

/** @type {(gameKey: string | undefined) => OnSite | null} */
export const onSite = (gameKey) => onPhone.read(`${gameKey}/on-site`);

/** @param {Waiting[]} waiting */
const scoresIn = (waiting) =>
  waiting
    .filter(({ step, values }) => !step && !values.clear && !values.set_aside)
    .slice(0, SCORES_COMPARED)
    .map(({ slot, values }) => {
      const [round, place] = String(slot).split("/").map(Number);
      return { round, side: place - 1, form: String(new URLSearchParams(values)) };
    });

/** @param {string} gameKey */
export const noteIsSame = (gameKey) => onPhone.write(`${gameKey}/is-same`, true);

/**
 * Lists the slots that the phone has newly scored, from which the site sees if that may be another game.
 * It lists none once the table has answered, or if the phone couldn't begin a game with these sides.
 * @type {(gameKey: string, waiting: Waiting[]) => string}
 */
function newSlots(gameKey, waiting) {
  /** @type {import("../engine/record_types.d.ts").GameRecord | undefined} */
  const game = onPhone.readShared(`${gameKey}/record`)?.game;
  const isWhole = game?.sides.every((side) => side.first_round === 1 && side.last_round === null);
  if (!isWhole || game?.play_off_from || onPhone.read(`${gameKey}/is-same`)) return "";
  return waiting.flatMap(({ slot, values }) => (!Number(values.version) && !values.set_aside && slot) || []).join(" ");
}

/**
 * Returns the address and the values to post. A game that the phone began goes on being kept by
 * its own uids, which the site doesn't know if another phone began the same rematch.
 * @param {Waiting & {begun?: number, after?: string, trouble?: string}} item
 * @param {string} gameKey
 * @param {Waiting[]} waiting All that waits for the game.
 */
export function asSent({ url, values, slot, step, begun, after, trouble }, gameKey, waiting) {
  const game = onSite(gameKey);
  if (step?.type === "start") {
    const age = (Date.now() - Number(begun)) / 1000;
    const before = onSite(after);
    const scores = after ? scoresIn(waiting) : [];
    // After a first try, the table may be playing already.
    const start = { ...step, ...(trouble && { is_waiting: false }), type: undefined, age, scores };
    return { url, values: { step: JSON.stringify({ ...start, ...(before && { after: before.uid }) }) } };
  }
  const sent = { ...values, ...(game && { game_uid: game.uid }) };
  if (step) return { url: game ? `${game.url}declare/` : url, values: { ...sent, step: JSON.stringify(step) } };
  const score = { ...sent, new_slots: newSlots(gameKey, waiting) };
  if (!game) return { url, values: score };
  const [round, place] = String(slot).split("/").map(Number);
  const side = game.sides[place - 1];
  return { url: `${game.url}rounds/${round}/${side?.id ?? 0}/`, values: { ...score, side_uid: side?.uid } };
}
