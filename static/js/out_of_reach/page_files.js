// Keeps the static files that a page needs, in a cache for each release. Pages and the worker both use it.

import { fetchFromSite } from "../shared/site_replies.js";

export const ANY = { ignoreVary: true };
// Starts each static file's address, and each release's cache's name.
export const RELEASES = "/static/";
const STATIC_FILE = /="(\/static\/[\w.-]+\/)([\w./-]+)"/g;

/**
 * Returns a page once its files are kept. Any sooner, it could take the place of a page that works.
 * Rejects if the site is out of reach or the phone is full.
 * @type {(url: string, options?: RequestInit) => Promise<Response>}
 */
export async function fetchToKeep(url, options) {
  const page = await fetchFromSite(url, options);
  if (!page.ok || page.redirected) throw new Error(`${url} was not served.`);
  const named = [...(await page.clone().text()).matchAll(STATIC_FILE)];
  if (!named.length) return page;
  const [[, release]] = named;
  /** @type {Record<string, string[] | undefined>} esbuild's list of what each script imports. */
  const imports = await (await fetch(`${release}imports.json`)).json();
  const names = new Set(named.map(([, , name]) => name));
  for (const name of names) imports[name]?.forEach((other) => names.add(other));
  const cache = await caches.open(release);
  for (const kept of await cache.keys()) names.delete(kept.url.split(release)[1]);
  await cache.addAll([...names].map((name) => release + name));
  return page;
}
