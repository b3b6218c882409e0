// Keeps a whole static build on the phone, and answers from it. It never touches a game.
// scorekeeper/on_phone/static_build/build.py puts BUILD before this.

// tsc knows a page's globals, and not a worker's.
const worker = /** @type {any} */ (self);
/** @type {{ version: string, addresses: string[] }} */
const { version, addresses } = worker.BUILD;
/** @type {string} */
const folder = worker.registration.scope;
// Other builds may share the host, each in its own folder.
const CACHE_PREFIX = `handfoot ${folder} `;
const CACHE = CACHE_PREFIX + version;

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(folder)) event.respondWith(answer(request));
});

/** Keeps every file, or else leaves the build before this one in use. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** Drops earlier builds but the last, whose scripts a page that is open may yet ask for. */
async function activate() {
  const earlier = [];
  for (const name of await caches.keys()) {
    if (!name.startsWith(CACHE_PREFIX) || name === CACHE) continue;
    // An install that failed has left an empty cache.
    if (await caches.match(folder, { cacheName: name, ignoreVary: true })) earlier.push(name);
    else await caches.delete(name);
  }
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = (/** @type {string} */ url) =>
    caches.match(url, { cacheName: CACHE, ignoreVary: true });
  const inFolder = address.slice(folder.length);
  let found = await kept(address);
  // A game's page from an earlier build, whose rules this one doesn't offer.
  if (/^games\/[^/]+\/$/.test(inFolder)) found ??= await kept(`${folder}games/other/`);
  if (request.mode !== "navigate") {
    found ??= await caches.match(address, { ignoreVary: true });
    return found ?? fetch(request);
  }
  // A browser takes no redirected reply for a page, and some hosts redirect to tidy an address.
  if (found) return found.redirected ? new Response(found.body, found) : found;
  return fetch(request).catch((error) => {
    if (address === folder) throw error;
    return Response.redirect(folder);
  });
}
