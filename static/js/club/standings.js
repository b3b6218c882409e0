// Keeps a page of standings up to date. It fires "standings" on the document after each change.

import { askForChanges } from "./polling.js";

const PAUSE = 3000;
const WORDS = {
  gone: "These standings are no longer open to this screen.",
  behind: "No connection, so these standings may be behind.",
};

/** Asks for this page again, which comes only if a result or a setting has changed. */
async function refresh() {
  const version = document.getElementById("standings")?.dataset.version ?? "";
  const status = await askForChanges(`${location.pathname}?version=${version}`, show, WORDS);
  if (!status) return;
  for (const part of liveParts()) part.toggleAttribute("hidden", status === 404 && part.id !== "heading");
}

const liveParts = () => document.querySelectorAll("[data-live]");

/** @param {string} html */
function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of liveParts()) part.replaceWith(page.getElementById(part.id) ?? part);
  document.dispatchEvent(new Event("standings"));
}

async function poll() {
  if (!document.hidden) await refresh();
  setTimeout(poll, PAUSE);
}

setTimeout(poll, PAUSE);
