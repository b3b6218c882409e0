// On an https site, keeps the scorer's pages for the service worker to open with no connection.

import { keepPages } from "../out_of_reach/kept_pages.js";
import { part } from "../shared/page_parts.js";

const CACHE = "scorer";

async function keep() {
  const { content, dataset } = /** @type {HTMLMetaElement} */ (part("meta[name=scorer-pages]"));
  const missing = [];
  for (const url of content.trim().split(/\s+/)) {
    if (!(await caches.match(url, { ignoreVary: true }))) missing.push(url);
  }
  await keepPages(CACHE, missing);
  // The home screen's icon opens the front page, which a family's phone keeps for its own games.
  const { front = "", home = "" } = dataset;
  if (!(await caches.match(front, { ignoreVary: true }))) {
    await keepPages(CACHE, [home], { [front]: home });
  }
}

if (navigator.serviceWorker) addEventListener("load", () => keep().catch(() => {}));
