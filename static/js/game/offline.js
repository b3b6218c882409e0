// In a secure context, keeps a game under way and its rules for the service worker to open.

import { keepPages } from "../kept_pages.js";
import { familyKey } from "../storage.js";
import { state } from "./live.js";

const { family, url, rules } = document.getElementById("game").dataset;
let keptRules;

async function keepGame() {
  const cache = await caches.open(familyKey(family));
  if (!state.open) {
    const start = await cache.match("/", { ignoreVary: true });
    const stale = start?.url.endsWith(url) ? [url, rules, "/"] : [url, rules];
    return Promise.all(stale.map((page) => cache.delete(page, { ignoreVary: true })));
  }
  const page = await fetch(url);
  if (!page.ok) return;
  // The home screen's icon opens "/", which is then the game last seen.
  await Promise.all([cache.put(url, page.clone()), cache.put("/", page)]);
  // The rules page marks the round in hand.
  const wanted = `${state.rules}/${state.round}`;
  if (keptRules !== wanted) await keepPages(familyKey(family), [rules]);
  keptRules = wanted;
}

if (window.caches) {
  const attempt = () => keepGame().catch(() => {});
  document.addEventListener("board", attempt);
  addEventListener("load", attempt);
}
