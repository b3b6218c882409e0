// Opens the site, or a static build, with no connection. It never touches a game.
// `worker_script`, in scorekeeper/on_phone/views/installable.py, puts BUILD before this.

import { isFromSite } from "../shared/site_replies.js";
import { ANY, fetchToKeep, RELEASES } from "./page_files.js";

// tsc knows a page's globals, and not a worker's.
const worker = /** @type {any} */ (self);
/**
 * A static build's `addresses` are all of its files, and a site's only its "No connection".
 * The first is the page to open when there is no other.
 * @type {{ version: string, addresses: string[], has_site: boolean }}
 */
const { version, addresses, has_site: hasSite } = worker.BUILD;
/** @type {string} */
const folder = worker.registration.scope;
// Other builds may share the host, each in its own folder.
const CACHE_PREFIX = hasSite ? RELEASES : `handfoot ${folder} `;
const CACHE = CACHE_PREFIX + version;
const PATIENCE = 4000;
const STARTS_A_GAME = /^\/(families\/\d+\/games\/new|games\/\d+\/again)\/$/;

/** @type {(address: string, cacheName?: string) => Promise<Response | undefined>} */
const inBuild = (address, cacheName = CACHE) => caches.match(address, { ...ANY, cacheName });

/**
 * True for the error that a tunnel or a proxy gives for a site that is down, but not for its sign-in page.
 * @param {Response} reply
 */
const isInSitesPlace = (reply) => !isFromSite(reply) && reply.status >= 400 && ![401, 403].includes(reply.status);

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const reply = event.request.url.startsWith(folder) && answer(event.request);
  if (reply) event.respondWith(reply);
});

/** Keeps all that the build needs, or else leaves the one before it in use. */
async function install() {
  const cache = await caches.open(CACHE);
  if (hasSite) {
    await cache.put(addresses[0], await fetchToKeep(addresses[0]));
    if (worker.registration.active) await renewKeptPages();
  } else {
    await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  }
  await worker.skipWaiting();
}

/** Fetches each kept page again, since the files of the release that it names won't stay for ever. */
async function renewKeptPages() {
  for (const name of (await caches.keys()).filter((each) => !each.startsWith(RELEASES))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      // A page that stands in for another has its own address.
      const kept = await cache.match(request, ANY);
      const fresh = kept && (await fetchToKeep(kept.url).catch(() => null));
      if (fresh) await cache.put(request, fresh);
    }
  }
}

/** Drops earlier builds but the last, whose files a page that is open, or was not renewed, may ask for. */
async function activate() {
  const earlier = [];
  for (const name of (await caches.keys()).filter((each) => each.startsWith(CACHE_PREFIX) && each !== CACHE)) {
    // An install that failed has left a cache without its first page.
    if (await inBuild(addresses[0], name)) earlier.push(name);
    else await caches.delete(name);
  }
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Returns nothing for a request that is left to the browser.
 * @param {Request} request
 */
function answer(request) {
  const { pathname } = new URL(request.url);
  const isPage = request.mode === "navigate";
  if (request.method !== "GET") return isPage && STARTS_A_GAME.test(pathname) && postedOrBack(request);
  if (!hasSite || pathname.startsWith(RELEASES)) return keptFirst(request);
  // A side's form is part of its game's page.
  if (isPage) return siteFirst(request, pathname.replace(/rounds\/\d+\/\d+\/$/, ""));
  return pathname.endsWith(".json") && siteFirst(request, request.url);
}

/**
 * If the site went out of reach under a form, leads back to the page that is kept in its place.
 * @param {Request} request
 */
async function postedOrBack(request) {
  const reply = await fetch(request).catch(() => null);
  return reply && !isInSitesPlace(reply) ? reply : Response.redirect(request.referrer || "/", 303);
}

/** @param {Request} request */
async function keptFirst(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index(\.html)?$/, "/");
  // Some hosts take the ending off a page's address.
  let found = (await inBuild(address)) ?? (await inBuild(`${address}.html`));
  // A game's page from an earlier build, whose rules this one doesn't offer.
  if (/^games\/[^/]+\/$/.test(address.slice(folder.length))) found ??= await inBuild(`${folder}games/other/`);
  if (request.mode !== "navigate") return found ?? (await caches.match(address, ANY)) ?? fetch(request);
  // A browser takes no redirected reply for a page.
  if (found) return found.redirected ? new Response(found.body, found) : found;
  return fetch(request).catch((error) => {
    if (address === folder) throw error;
    return Response.redirect(folder);
  });
}

/** @type {(request: Request, address: string) => Promise<Response>} */
async function siteFirst(request, address) {
  const fresh = fetch(request).catch(() => null);
  const kept = await caches.match(address, ANY);
  if (kept) {
    /** @type {Promise<null>} */
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
    const reply = await Promise.race([fresh, late]);
    return reply && reply.status < 500 && !isInSitesPlace(reply) ? reply : kept;
  }
  const reply = await fresh;
  // The site's 400 for an unknown host says what to do about it.
  const isDown = !reply || (isInSitesPlace(reply) && reply.status > 400);
  const noConnection = isDown && request.mode === "navigate" ? await inBuild(addresses[0]) : null;
  return noConnection ?? reply ?? Response.error();
}
