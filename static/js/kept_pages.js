// The pages that the service worker opens with no connection, in a cache for each family.

import { onPhone } from "./storage.js";

const ANY = { ignoreVary: true };

/**
 * Fetches and keeps pages, their bundles, and the JSON that their `link[data-keep]` names.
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
    const page = await fetch(url, { cache: url === justLoaded ? "force-cache" : "default" });
    if (!page.ok || page.redirected) throw new Error(`${url} was not served.`);
    const html = new DOMParser().parseFromString(await page.clone().text(), "text/html");
    for (const script of html.querySelectorAll("script[src$='.bundle.js']"))
      await keepBundle(String(script.getAttribute("src")));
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
 * Puts it with its release's other files, whose cache is named by their common prefix.
 * @param {string} url
 */
async function keepBundle(url) {
  const cache = await caches.open(url.slice(0, url.indexOf("/js/") + 1));
  if (!(await cache.match(url, ANY))) await cache.add(url);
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
    const reply = kept && (await fetch(kept.url, { method: "HEAD", cache: "no-store" }));
    if (reply?.status !== 404) continue;
    await cache.delete(request, ANY);
    onPhone.remove(`${name}kept`);
  }
}
