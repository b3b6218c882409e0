// All the games on this phone: listing them, and putting one away or bringing it back.

import { GAME_KEY, RULES_KEY, readAnyGame, storeGame } from "../store/records.js";
import { onPhone } from "../storage.js";

/** @import { PhoneGame } from "../store/records.js" */

const KEEP_REMOVED_FOR = 30 * 24 * 60 * 60 * 1000;

/** @param {string} prefix */
const idsUnder = (prefix) => onPhone.keysUnder(prefix).map((key) => key.slice(prefix.length));

/** Lists every game, deleted and moved ones too, the newest first. */
export const everyGame = () =>
  idsUnder(GAME_KEY)
    .flatMap((uid) => readAnyGame(uid) ?? [])
    .sort((one, other) => Date.parse(other.created_at) - Date.parse(one.created_at));

export const currentGames = () => everyGame().filter((game) => !game.removed_at);

/** Lists the rules that games here were played by. */
export const keptRules = () =>
  idsUnder(RULES_KEY).map((digest) => ({
    digest,
    profile: onPhone.read(RULES_KEY + digest)?.profile,
  }));

/**
 * Deletes a game, or notes that it has moved. It can be brought back for a while.
 * @type {(uid: string, moved?: PhoneGame["moved"]) => void}
 */
export function removeGame(uid, moved) {
  const game = readAnyGame(uid);
  if (game) storeGame({ ...game, removed_at: new Date().toISOString(), moved });
}

/** @param {string} uid */
export function bringBack(uid) {
  const game = readAnyGame(uid);
  if (game) storeGame({ ...game, removed_at: undefined, moved: undefined });
}

export function eraseLongRemoved() {
  for (const { uid, removed_at } of everyGame()) {
    const age = removed_at ? Date.now() - Date.parse(removed_at) : 0;
    if (age > KEEP_REMOVED_FOR) onPhone.remove(GAME_KEY + uid);
  }
}
