// Asking the site whether a club's page has changed, and saying when the page may be behind.

import { fetchFromSite } from "../shared/site_replies.js";

const PATIENCE = 10_000;
const line = /** @type {HTMLElement} */ (document.getElementById("connection"));
let failures = 0;

/**
 * Asks once, and passes any new HTML to `show`. Returns the status: 200, 204, 404, or 0 for none.
 * @param {string} url
 * @param {(html: string) => void} show
 * @param {{gone: string, behind: string}} words For a 404, and for a second failure in a row.
 */
export async function askForChanges(url, show, words) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE);
  try {
    const reply = await fetchFromSite(url, { cache: "no-store", signal: controller.signal });
    if (reply.status === 200) show(await reply.text());
    else if (![204, 404].includes(reply.status)) throw new Error(reply.statusText);
    failures = 0;
    say(reply.status === 404 ? words.gone : "");
    return reply.status;
  } catch {
    if (++failures > 1) say(words.behind);
    return 0;
  }
}

/** @param {string} words Set only when they change, since a screen reader says them aloud. */
function say(words) {
  if (line.textContent !== words) line.textContent = words;
}
