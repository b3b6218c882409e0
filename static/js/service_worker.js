// Opens games under way with no connection. RELEASE and ASSETS come from /service-worker.js.
// Pages are put in a family's cache by game/offline.js; this only reads them.

const OFFLINE_PAGE = "/offline/";
const PATIENCE = 4000;

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open(RELEASE).then((cache) => cache.addAll([...ASSETS, OFFLINE_PAGE])));
});

addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([clients.claim(), dropOldReleases()])),
);

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith("/static/")) {
    event.respondWith(
      caches.match(pathname, { ignoreVary: true }).then((kept) => kept ?? fetch(request)),
    );
  } else if (request.mode === "navigate") {
    event.respondWith(page(request, pathname));
  }
});

// The release before this one stays, for pages that were kept under it.
async function dropOldReleases() {
  const releases = (await caches.keys()).filter(
    (name) => name.startsWith("/static/") && name !== RELEASE,
  );
  await Promise.all(releases.slice(0, -1).map((name) => caches.delete(name)));
}

async function page(request, pathname) {
  const fresh = fetch(request);
  // A side's form is part of its game's page.
  const kept = await caches.match(pathname.replace(/rounds\/\d+\/\d+\/$/, ""), {
    ignoreVary: true,
  });
  if (!kept) return fresh.catch(() => caches.match(OFFLINE_PAGE, { ignoreVary: true }));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([
    fresh.then(
      (reply) => (reply.status >= 500 ? kept : reply),
      () => kept,
    ),
    late,
  ]);
}
