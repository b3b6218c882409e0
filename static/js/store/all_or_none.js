// For pages that are about to be left, where what is only in memory would be lost.

import { onPhone } from "../storage.js";

export const NO_ROOM =
  "This browser's storage is full or turned off, so the game would be lost. " +
  "Make room on the phone, or leave private browsing.";

/**
 * Lets `write` add keys, or change one. If the browser refuses any, takes them all back and returns false.
 * @param {() => unknown} write
 */
export function allOrNone(write) {
  const [before, inMemory] = [new Set(onPhone.keys()), onPhone.unstoredKeys()];
  write();
  const refused = onPhone.unstoredKeys().filter((key) => !inMemory.includes(key));
  if (!refused.length) return true;
  refused.forEach(onPhone.dropUnstored);
  onPhone.keys().filter((key) => !before.has(key)).forEach(onPhone.remove);
  globalThis.document?.dispatchEvent(new Event("outbox"));
  return false;
}
