// Keeps a page of standings up to date. It fires "standings" on the document after each change.

import { followChanges } from "../shared/changes.js";
import { say } from "../shared/connection.js";

const liveParts = () => document.querySelectorAll("[data-live]");

/** @param {string} html The whole page, which comes only if a result or a setting has changed. */
function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of liveParts()) part.replaceWith(page.getElementById(part.id) ?? part);
  document.dispatchEvent(new Event("timer"));
  document.dispatchEvent(new Event("standings"));
}

followChanges({
  url: () => `${location.pathname}?version=${document.getElementById("standings")?.dataset.version}`,
  pause: () => 3000,
  take({ status }, html) {
    if (status === 200) show(html);
    say(status === 404 ? "These standings are no longer open to this screen." : "");
    for (const part of liveParts()) part.toggleAttribute("hidden", status === 404 && part.id !== "heading");
  },
  fail: (failures) => failures > 1 && say("No connection, so these standings may be behind."),
});
