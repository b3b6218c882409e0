// Opens the site with no connection. RELEASE and ASSETS come from /service-worker.js.
// Pages are put in caches by kept_pages.js; this reads them, and renews them for a new release.

const OFFLINE_PAGE = "/offline/";
const PATIENCE = 4000;
// ASSETS has none: each is kept with a page that loads it.
const BUNDLE = /\/static\/[\w./-]+\.bundle\.js(?="><\/script>)/g;
const STARTS_A_GAME = /^\/(families\/\d+\/games\/new|games\/\d+\/again)\/$/;

const isFromSite = (reply) => reply.headers.has("Handfoot-Site");
// A tunnel or a proxy answers so for a site that is down. Its own sign-in pages are let through.
const isInSitesPlace = (reply) =>
  !isFromSite(reply) && reply.status >= 400 && ![401, 403].includes(reply.status);

addEventListener("install", (event) => {
  skipWaiting();
  const stored = caches.open(RELEASE).then((cache) => cache.addAll([...ASSETS, OFFLINE_PAGE]));
  event.waitUntil(stored.then(renewKeptPages));
});

addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([clients.claim(), dropOldReleases()])),
);

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  // The site went out of reach under the form. The page that is kept in its place needs no site.
  if (request.mode === "navigate" && request.method === "POST" && STARTS_A_GAME.test(pathname)) {
    const back = () => Response.redirect(request.referrer || "/", 303);
    event.respondWith(fetch(request).then((reply) => (isInSitesPlace(reply) ? back() : reply), back));
  }
  if (request.method !== "GET") return;
  if (pathname.startsWith("/static/")) {
    event.respondWith(
      caches.match(pathname, { ignoreVary: true }).then((kept) => kept ?? fetch(request)),
    );
  } else if (request.mode === "navigate") {
    event.respondWith(page(request, pathname));
  } else if (pathname.endsWith(".json")) {
    event.respondWith(data(request));
  }
});

// A kept page names the files of its release, and those don't stay for ever.
async function renewKeptPages() {
  if (!registration.active) return;
  for (const name of await caches.keys()) {
    if (name.startsWith("/static/")) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const kept = await cache.match(request, { ignoreVary: true });
      const fresh = kept && (await fetch(kept.url).catch(() => null));
      if (!fresh?.ok || fresh.redirected || !isFromSite(fresh)) continue;
      const bundles = (await fresh.clone().text()).match(BUNDLE) ?? [];
      await (await caches.open(RELEASE)).addAll(bundles);
      await cache.put(request, fresh);
    }
  }
}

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
  if (!kept) {
    const offline = () => caches.match(OFFLINE_PAGE, { ignoreVary: true });
    // The site's 400 for an unknown host says what to do about it.
    return fresh.then((reply) => (isInSitesPlace(reply) && reply.status > 400 ? offline() : reply), offline);
  }
  return freshOrKept(fresh, kept);
}

async function data(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  return kept ? freshOrKept(fetch(request), kept) : fetch(request);
}

function freshOrKept(fresh, kept) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([
    fresh.then(
      (reply) => (reply.status >= 500 || isInSitesPlace(reply) ? kept : reply),
      () => kept,
    ),
    late,
  ]);
}
