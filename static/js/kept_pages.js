// The pages that game/offline.js keeps for the service worker, in a cache for each family.

import { familyKey } from "./storage.js";

/** Drops each kept page that the site no longer shows to this phone. */
export async function dropLostPages() {
  const names = (await globalThis.caches?.keys().catch(() => [])) ?? [];
  const ofFamilies = names.filter((name) => name === familyKey(parseInt(name.split("-")[1])));
  await Promise.allSettled(ofFamilies.map(dropLostPagesOf));
}

/** @param {string} name */
async function dropLostPagesOf(name) {
  const cache = await caches.open(name);
  for (const request of await cache.keys()) {
    // The page kept for "/" is a game's, and has that game's address.
    const kept = await cache.match(request, { ignoreVary: true });
    const reply = kept && (await fetch(kept.url, { method: "HEAD", cache: "no-store" }));
    if (reply?.status === 404) await cache.delete(request, { ignoreVary: true });
  }
}
