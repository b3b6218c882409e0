// Saves wait here, one for each side and round, and leave only when the server says it has them.
//
// An item has `url`, `values`, a `title` and `summary` to show, the `round`, and perhaps a
// `trouble`: "asks" (the server wants an answer), "shut out" or "unreachable". It is `stalled`
// once only an answer can save it, and `readable` if the site could read it but didn't take it.

import { atNewAddress } from "./moved.js";
import { onPhone } from "./storage.js";

const PATIENCE = 6000;
const RETRY_EVERY = 2000;
const PASSES_BETWEEN_REFUSALS = 3;
const MARK = "/outbox/";
let queue = Promise.resolve();

export const outboxKey = (gameKey, slot) => `${gameKey}${MARK}${slot}`;
export const announceChange = () => document.dispatchEvent(new Event("outbox"));
export const waitingItem = (key) => onPhone.read(key);
export const isOnlyInMemory = () => onPhone.unstoredKeys().some((key) => key.includes(MARK));

export function waitingItems() {
  const keys = onPhone.keys().filter((key) => key.includes(MARK));
  return keys
    .map(waitingItem)
    .filter(Boolean)
    .sort((one, other) => one.round - other.round);
}

export function discard(key) {
  onPhone.remove(key);
  announceChange();
}

export function enqueue(item) {
  const earlier = waitingItem(item.key)?.values;
  // The save that this replaces may have arrived. It must not be taken for another phone's.
  const follows = earlier ? `${earlier.follows} ${earlier.save_id}`.trim() : "";
  keep({ ...item, values: { ...item.values, save_id: randomId(), follows } });
}

// Sends a waiting score to its game's log instead, from where it can be restored.
export function setAside(item) {
  const key = `${item.key}/aside-${Date.now()}`;
  const values = { ...item.values, set_aside: "on" };
  enqueue({ ...item, key, values, trouble: undefined, stalled: false, readable: false });
  discard(item.key);
  send(key);
}

// For a save that is taking too long to wait for.
export function markUnsent(key) {
  const item = waitingItem(key);
  if (item && !item.trouble) keep({ ...item, trouble: "unreachable" });
}

// Resolves to the server's reply, or to null if there was none. One request at a time.
export function send(key) {
  const sent = queue.then(() => post(key));
  queue = sent.catch(() => {});
  return sent;
}

async function post(key) {
  const item = waitingItem(key);
  if (!item) return { saved: true };
  let reply = null;
  let trouble = "unreachable";
  let kept = item;
  try {
    const response = await fetchInTime(item.url, {
      method: "POST",
      body: new URLSearchParams(item.values),
      headers: { Accept: "application/json", "X-CSRFToken": csrfToken() },
    });
    kept = atNewAddress(item, response.headers);
    // It never takes the place of a score typed since at the new address.
    if (waitingItem(kept.key)) kept = item;
    if (response.headers.get("Content-Type") === "application/json") reply = await response.json();
    else if (response.status === 404) trouble = "shut out";
    else if (response.status === 400 || response.status === 413) trouble = "asks";
    // Any page with a form hands out a fresh token, for the next try.
    else if (response.status === 403) await fetchInTime("/join/");
  } catch {
    // No connection: the item stays.
  }
  // It may have been edited or discarded while this was on its way.
  if (waitingItem(key)?.values.save_id !== item.values.save_id) return reply;
  if (reply) document.dispatchEvent(new CustomEvent("outbox:reply", { detail: { item, reply } }));
  const stalled = reply?.asks ?? trouble === "asks";
  const readable = reply?.invalid?.length === 0 && !item.values.set_aside;
  if (!reply?.saved) keep({ ...kept, trouble: reply ? "asks" : trouble, stalled, readable });
  if (reply?.saved || kept.key !== key) discard(key);
  return reply;
}

function keep(item) {
  onPhone.write(item.key, item);
  announceChange();
}

export async function fetchInTime(url, options = {}) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE);
  return fetch(url, { ...options, cache: "no-store", signal: controller.signal });
}

const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

// crypto.randomUUID needs a secure context.
function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// What was refused is tried again too, less often: its family or game may be brought back.
async function keepSending(pass) {
  // A game's rounds must arrive in order.
  const stuckGames = new Set();
  for (const { key, trouble, stalled } of waitingItems()) {
    const game = key.split(MARK)[0];
    const rests = trouble && trouble !== "unreachable" && pass % PASSES_BETWEEN_REFUSALS;
    if (stuckGames.has(game) || stalled || rests) continue;
    await send(key);
    if (waitingItem(key)?.trouble === "unreachable") stuckGames.add(game);
  }
  setTimeout(keepSending, RETRY_EVERY, pass + 1);
}

setTimeout(keepSending, 0, 0);
addEventListener("storage", announceChange);
