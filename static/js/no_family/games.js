// The games with no family: listing them, and putting one away or bringing it back.

import { onPhone } from "../storage.js";
import { anyCopyAt, copiesOf, oldKey, storeCopy } from "../store/records.js";

/** @import { Copy } from "../store/records.js" */

const KEEP_REMOVED_FOR = 30 * 24 * 60 * 60 * 1000;

/** Lists every game, deleted and moved ones too, the newest first. */
export const everyGame = () =>
  copiesOf("").sort((one, other) => Date.parse(other.created_at ?? "") - Date.parse(one.created_at ?? ""));

export const currentGames = () => everyGame().filter(({ removed_at }) => !removed_at);

/**
 * Deletes a game, or notes that it has moved. It can be brought back for a while.
 * @type {(key: string, moved?: Copy["moved"]) => void}
 */
export function removeGame(key, moved) {
  const copy = anyCopyAt(key);
  if (copy) storeCopy(key, { ...copy, removed_at: new Date().toISOString(), moved });
}

/** @param {string} key */
export function bringBack(key) {
  const copy = anyCopyAt(key);
  if (copy) storeCopy(key, { ...copy, removed_at: undefined, moved: undefined });
}

export function eraseLongRemoved() {
  for (const { key, removed_at } of copiesOf("")) {
    if (!removed_at || Date.now() - Date.parse(removed_at) <= KEEP_REMOVED_FOR) continue;
    onPhone.removeUnder(onPhone.read(`${key}/record`) ? `${key}/` : oldKey(key));
  }
}
