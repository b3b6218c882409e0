// The pages that the service worker opens with no connection, in a cache for each family.

import { fetchFromSite } from "../shared/site_replies.js";
import { onPhone } from "../storage.js";
import { ANY, fetchToKeep } from "./page_files.js";

/**
 * Fetches and keeps pages, their files, and the JSON that their `link[data-keep]` names.
 * Rejects if the site is out of reach or the phone is full.
 * @param {string} name The cache's.
 * @param {string[]} urls
 * @param {Record<string, string>} [standIns] For other addresses, which of `urls` to open there.
 * @param {string} [justLoaded] One of `urls` that the browser's own cache has, as it stands.
 */
export async function keepPages(name, urls, standIns = {}, justLoaded = "") {
  const cache = await caches.open(name);
  const data = new Set();
  for (const url of urls) {
    const page = await fetchToKeep(url, { cache: url === justLoaded ? "force-cache" : "default" });
    const html = new DOMParser().parseFromString(await page.clone().text(), "text/html");
    for (const other of Object.keys(standIns).filter((each) => standIns[each] === url)) {
      await forgetPage(other);
      await cache.put(other, page.clone());
    }
    for (const link of html.querySelectorAll("link[data-keep]")) data.add(link.getAttribute("href"));
    await cache.put(url, page);
  }
  await cache.addAll([...data]);
}

/**
 * Drops a page from whichever cache has it, since the oldest cache would answer first.
 * @param {string} url
 */
export async function forgetPage(url) {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(url, ANY);
}

/** Drops each kept page that the site no longer shows to this phone. */
export async function dropLostPages() {
  const names = (await globalThis.caches?.keys().catch(() => [])) ?? [];
  await Promise.allSettled(names.filter((name) => /^family-\d+\/$/.test(name)).map(dropLostPagesOf));
}

/** @param {string} name */
async function dropLostPagesOf(name) {
  const cache = await caches.open(name);
  for (const request of await cache.keys()) {
    // A page that stands in for another has its own address.
    const kept = await cache.match(request, ANY);
    const reply = kept && (await fetchFromSite(kept.url, { method: "HEAD", cache: "no-store" }));
    if (reply?.status !== 404) continue;
    await cache.delete(request, ANY);
    onPhone.remove(`${name}kept`);
  }
}
