// Leaves a page that the phone drew for the site's own, once that can be had.

import { fetchInTime } from "../outbox.js";

const ASK_EVERY = 2000;

/** @param {() => string | undefined} destination Nothing, for as long as the page should stay. */
export function leaveWhenInReach(destination) {
  async function ask() {
    const url = !document.hidden && destination();
    const asked = Date.now();
    const reply = url && (await fetchInTime(url, { method: "HEAD" }).catch(() => null));
    // On a connection that is slower, the service worker would open the kept page again.
    if (reply && reply.ok && Date.now() - asked < ASK_EVERY && destination() === url) location.replace(url);
    setTimeout(ask, ASK_EVERY);
  }
  setTimeout(ask, ASK_EVERY / 2);
}
