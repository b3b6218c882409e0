// The pages that the service worker opens with no connection, in a cache for each family.

import { fetchFromSite } from "../shared/site_replies.js";
import { onPhone } from "../storage.js";

const ANY = { ignoreVary: true };
// The worker keeps it at one stroke with a release's files.
const OFFLINE_PAGE = "/offline/";
const ASK_EVERY = 200;
const PATIENCE = 120_000;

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
    const page = await fetchFromSite(url, { cache: url === justLoaded ? "force-cache" : "default" });
    if (!page.ok || page.redirected) throw new Error(`${url} was not served.`);
    const html = new DOMParser().parseFromString(await page.clone().text(), "text/html");
    await keepFilesOf(html);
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
 * Waits until the worker has kept the files of a page's release, and adds the page's bundles.
 * Any sooner, the page would take the place of one that works, and have no scripts.
 * @param {Document} html
 */
async function keepFilesOf(html) {
  const scripts = [...html.querySelectorAll("script[src*='/js/']")].map((each) => String(each.getAttribute("src")));
  // A release's cache is named by its files' common prefix.
  const cache = await caches.open(scripts[0].replace(/js\/.*/, ""));
  for (const asked = Date.now(); !(await cache.match(OFFLINE_PAGE, ANY)); ) {
    if (Date.now() - asked > PATIENCE) throw new Error("The release was not kept.");
    await new Promise((done) => setTimeout(done, ASK_EVERY));
  }
  for (const url of scripts) if (url.endsWith(".bundle.js") && !(await cache.match(url, ANY))) await cache.add(url);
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
