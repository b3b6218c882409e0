// Keeps a page up to date. A reply that brings a ticket lets the next request wait on the site
// until there is a change (scorekeeper/web/waiting.py). With no ticket, the page asks at intervals.

import { fetchFromSite } from "./site_replies.js";

const TICKET = "Handfoot-Ticket";
const PATIENCE = 8000;
const SILENCE = 4000;
const LEAST_GAP = 50;
const TRY_AGAIN = 200;

/**
 * @typedef {object} Follower
 * @property {() => string} url The address to ask, with the version that the page has.
 * @property {(reply: Response, text: string, asked: number) => boolean | void} take Takes a success or a 404.
 *   It returns false if it can't use the reply yet, and then gets another.
 * @property {(failures: number) => void} [fail] Is told how many requests in a row have failed.
 * @property {() => void} [silent] Is told when a reply is well overdue.
 * @property {() => number} [pause] Milliseconds between requests that don't wait.
 * @property {() => Record<string, string>} [headers]
 * @property {boolean} [evenHidden] Whether a hidden tab goes on asking.
 */

/**
 * Follows changes from when the page is shown. Returns a function that asks afresh at once.
 * @param {Follower} follower
 */
export function followChanges({ url, take, fail, silent, pause = () => 1000, headers, evenHidden }) {
  /** @type {AbortController | undefined} */
  let latest;
  let failures = 0;
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    latest?.abort();
    latest = undefined;
  }

  /** @param {string} ticket It starts with the most seconds that the site will hold the request. */
  async function ask(ticket) {
    stop();
    const [mine, asked, held] = [new AbortController(), Date.now(), 1000 * (parseInt(ticket) || 0)];
    latest = mine;
    const timers = [setTimeout(() => mine.abort(), held + PATIENCE), setTimeout(() => silent?.(), held + SILENCE)];
    // A browser has six connections to a site, so a hidden tab holds none.
    const sent = { ...headers?.(), ...(document.hidden ? {} : { [TICKET]: ticket || "wanted" }) };
    const answer = await read(url(), { headers: sent, signal: mine.signal, cache: "no-store" }).catch(() => null);
    timers.forEach(clearTimeout);
    if (mine !== latest) return;
    // A proxy may cut a long wait short, which says nothing about the site.
    if (!answer && ticket) return askAfter(0, "");
    failures = answer ? 0 : failures + 1;
    const next = answer?.reply.headers.get(TICKET) ?? "";
    // Before the page's own code, which may throw, or ask afresh.
    askAfter(next ? asked + LEAST_GAP - Date.now() : pause(), next);
    if (!answer) fail?.(failures);
    else if (take(answer.reply, answer.text, asked) === false) askAfter(TRY_AGAIN, ticket);
  }

  /** @type {(delay: number, ticket: string) => void} */
  function askAfter(delay, ticket) {
    clearTimeout(timer);
    if (evenHidden || !document.hidden) timer = setTimeout(ask, Math.min(delay, pause()), ticket);
  }

  // A request from before a sleep, or on another network, may never be answered.
  const wake = () => (evenHidden || !document.hidden ? ask("") : stop());
  for (const type of ["pageshow", "online", "offline"]) addEventListener(type, wake);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pagehide", stop);
  return () => ask("");
}

/** @type {(url: string, options: RequestInit) => Promise<{reply: Response, text: string}>} */
async function read(url, options) {
  const reply = await fetchFromSite(url, options);
  if (!reply.ok && reply.status !== 404) throw new Error(reply.statusText);
  return { reply, text: await reply.text() };
}

/**
 * Puts each element of some HTML in the place of the one with its id, and keeps the focus.
 * @param {string} html
 */
export function replaceParts(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const focused = document.activeElement?.id;
  for (const part of [...fresh.content.children]) document.getElementById(part.id)?.replaceWith(part);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
