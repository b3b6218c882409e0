// Keeps an online table up to date, even in a hidden tab, whose title announces the turn.
// Only the latest poll counts, and none that a move has overtaken, so no reply undoes a later one.
// It fires "reach" on the form whenever it learns whether the site can be reached.

import { fetchFromSite } from "../shared/site_replies.js";
import { chosen } from "./choices.js";
import { field, form, partsIn, state, trouble } from "./parts.js";
import { isSending } from "./sending.js";
import { OWN_PARTS, show } from "./showing.js";

const EVERY = 1000;
const LEAST_GAP = 200;
// A table that has long been paused or over. It is still well within the time that counts as away.
const IDLE = { after: 10 * 60_000, every: 5000 };
const PATIENCE = 8000;
// A phone says that it has no connection when it has asked for this long, and had no answer.
const SILENCE = 4000;
const putOut = /** @type {HTMLElement} */ (document.getElementById("put-out"));
/** @type {AbortController | null} */
let latest = null;
let changedAt = Date.now();
let shownCount = 0;
let timer = 0;
let silence = 0;
let isStaying = false;

async function poll() {
  stop();
  const [mine, began, shownBefore] = [new AbortController(), Date.now(), shownCount];
  latest = mine;
  const giveUp = setTimeout(() => mine.abort(), PATIENCE);
  silence ||= setTimeout(showConnected, SILENCE, false);
  const reply = await ask(mine.signal).catch(() => null);
  clearTimeout(giveUp);
  if (mine !== latest) return;
  const isIdle = "idle" in state().dataset && began - changedAt > IDLE.after;
  const pause = isIdle || reply?.response.status === 404 ? IDLE.every : EVERY;
  timer = setTimeout(poll, Math.max(LEAST_GAP, Math.min(pause, began + pause - Date.now())));
  if (reply) take(reply.response, shownCount === shownBefore && !isSending() ? reply.fresh : null);
}

/** @param {AbortSignal} signal */
async function ask(signal) {
  const { poll: address, version } = state().dataset;
  const headers = { "X-Ready": field("ready") };
  const response = await fetchFromSite(`${address}?version=${version}`, { headers, signal, cache: "no-store" });
  if (!response.ok && response.status !== 404) throw new Error(response.statusText);
  return { response, fresh: await partsIn(response) };
}

/** @type {(response: Response, fresh: DocumentFragment | null) => void} */
function take({ status, redirected, url }, fresh) {
  // The game is over, and the table is choosing seats for the next.
  if (redirected) return (stop(), location.replace(url));
  showPutOut(status === 404);
  showConnected(true);
  const next = fresh?.getElementById("state");
  if (status !== 200 || !fresh || !next) return;
  // The turn is still hers, with no move made, so her hint and her buttons stand.
  if (next.dataset.turn && next.dataset.turn === state().dataset.turn)
    for (const id of OWN_PARTS) fresh.getElementById(id)?.remove();
  show(fresh, null, chosen());
}

/** @param {boolean} isConnected */
function showConnected(isConnected) {
  clearTimeout(silence);
  silence = 0;
  // A move that is still being sent says for itself how it is doing.
  if (!isConnected || !isSending()) trouble.hidden = isConnected;
  form.dispatchEvent(new Event("reach"));
}

/** @param {boolean} isOut */
function showPutOut(isOut) {
  if (form.hidden === isOut) return;
  [form.hidden, putOut.hidden] = [isOut, !isOut];
  if (isOut) putOut.focus();
}

function stop() {
  clearTimeout(timer);
  latest?.abort();
  latest = null;
}

// A request from before a sleep may never be answered, so a phone that wakes asks afresh.
function wake() {
  if (document.hidden) return;
  clearTimeout(silence);
  [silence, changedAt] = [0, Date.now()];
  poll();
}

form.addEventListener("shown", () => {
  changedAt = Date.now();
  shownCount++;
});
addEventListener("online", poll);
addEventListener("pageshow", ({ persisted }) => persisted && wake());
document.addEventListener("visibilitychange", wake);
// The table's other pages, such as its scores, keep the phone here themselves: see call.js.
form.addEventListener("click", ({ target }) => {
  isStaying = target instanceof Element && Boolean(target.closest('a:not(.back, [target], [href^="#"])'));
});
addEventListener("pageshow", () => (isStaying = false));
addEventListener("pagehide", () => {
  stop();
  if (isStaying) return;
  const values = new URLSearchParams({ csrfmiddlewaretoken: field("csrfmiddlewaretoken") });
  navigator.sendBeacon(state().dataset.away ?? "", values);
});
poll();
