// For pages that are about to be left, where what is only in memory would be lost.

import { onPhone } from "../storage.js";

export const NO_ROOM =
  "This browser's storage is full or turned off, so the game would be lost. " +
  "Make room on the phone, or leave private browsing.";

/**
 * Lets `add` write new keys. If the browser refuses one, removes them all and returns false.
 * @param {() => unknown} add
 */
export function allOrNone(add) {
  const before = new Set(onPhone.keys());
  const isNew = (/** @type {string} */ key) => !before.has(key);
  add();
  if (!onPhone.unstoredKeys().some(isNew)) return true;
  onPhone.keys().filter(isNew).forEach(onPhone.remove);
  globalThis.document?.dispatchEvent(new Event("outbox"));
  return false;
}
