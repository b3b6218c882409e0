// Keeps a page of standings up to date. It fires "standings" on the document after each change.

export {};

const PAUSE = 3000;
const TIMEOUT = 10_000;
const line = /** @type {HTMLElement} */ (document.getElementById("connection"));
let failures = 0;

/** Asks for this page again, which comes only if a result or a setting has changed. */
async function refresh() {
  const version = document.getElementById("standings")?.dataset.version ?? "";
  const request = new AbortController();
  setTimeout(() => request.abort(), TIMEOUT);
  const address = `${location.pathname}?version=${version}`;
  const response = await fetch(address, { signal: request.signal });
  if (response.status === 200) show(await response.text());
  else if (![204, 404].includes(response.status)) throw new Error(response.statusText);
  const isGone = response.status === 404;
  for (const part of liveParts()) part.toggleAttribute("hidden", isGone && part.id !== "heading");
  return isGone ? "These standings are no longer open to this screen." : "";
}

const liveParts = () => document.querySelectorAll("[data-live]");

/** @param {string} html */
function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of liveParts()) part.replaceWith(page.getElementById(part.id) ?? part);
  document.dispatchEvent(new Event("standings"));
}

async function poll() {
  if (!document.hidden) {
    let trouble = "";
    try {
      trouble = await refresh();
      failures = 0;
    } catch {
      if (++failures > 1) trouble = "No connection, so these standings may be behind.";
    }
    if (line.textContent !== trouble) line.textContent = trouble;
  }
  setTimeout(poll, PAUSE);
}

setTimeout(poll, PAUSE);
