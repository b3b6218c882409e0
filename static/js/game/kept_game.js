// In a secure context, keeps a game's page and its rules for the service worker to open.

import { familyKey } from "../storage.js";
import { pageLinks, state } from "./live.js";
import { shown } from "./showing.js";

const { family = "", url = "", rules = "" } = document.getElementById("game")?.dataset ?? {};
let kept = "";

/** @param {Event} event */
async function keepGame({ type }) {
  const { game, open, may_score, version } = state;
  // A watcher's page is kept at each change. A scorer's has its own copy of the game, so once a round will do.
  const wanted = may_score ? `${game.rules}/${shown?.round}` : String(version);
  if (wanted === kept) return;
  kept = wanted;
  // For a visitor, the home screen's icon opens the game last seen.
  const standIns = open && !pageLinks.home ? { "/": url } : undefined;
  // A message must show only once, so a page that has one is fetched again.
  const isAsLoaded = type === "load" && location.pathname === url && !document.querySelector("#board [role]");
  // Fetched late, since a page on plain http has no use for it.
  await import("../out_of_reach/kept_pages.js")
    .then(({ keepPages }) => keepPages(familyKey(family), [url, rules], standIns, isAsLoaded ? url : ""))
    .catch(() => (kept = ""));
}

if (url && globalThis.caches) {
  addEventListener("load", keepGame);
  document.addEventListener("board", keepGame);
}
