// What a game needs when the phone starts it.

/** Returns a version 4 UUID. `crypto.randomUUID` needs a secure context. */
export function newUid() {
  const random = () => crypto.getRandomValues(new Uint8Array(1))[0] % 16;
  const digit = (/** @type {string} */ mark) => (mark === "x" ? random() : 8 + (random() % 4)).toString(16);
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, digit);
}

/** Returns the phone's own date, as in "2026-12-25". */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
