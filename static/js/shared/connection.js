// The line that says when a club's page or a lobby may be behind.

const line = /** @type {HTMLElement} */ (document.getElementById("connection"));

/** @param {string} words Set only when they change, since a screen reader says them aloud. */
export function say(words) {
  if (line.textContent !== words) line.textContent = words;
}
