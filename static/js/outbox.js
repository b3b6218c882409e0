// Saves wait here, one for each side and round, and leave only when the server says it has them.
//
// An item has `url`, `values`, a `title` and `summary` to show, the `round`, and perhaps a
// `trouble`: "asks" (the server wants an answer), "shut out" or "unreachable". It is `stalled`
// once only an answer can save it, and `readable` if the site could read it but didn't take it.
// It has `may_be` while the table is asked whether its game is the one with that uid.
//
// A game's start and its declarations wait here too, as items with a `step`. Each divides the
// game's saves into a `stage` before it and one after. A move into a family is a step too.
// docs/formats.md has the whole format.

import { asSent, atNewAddress, noteIsSame } from "./outbox/moved.js";
import { fetchFromSite } from "./shared/site_replies.js";
import { newUid } from "./shared/starting.js";
import { FORMAT, isFromLaterRelease, onPhone } from "./storage.js";

const PATIENCE = 6000;
const TABLES_PATIENCE = 2500;
const RETRY_EVERY = 2000;
const PASSES_BETWEEN_REFUSALS = 3;
const MARK = "/outbox/";
let queue = Promise.resolve();

export const outboxKey = (gameKey, slot) => `${gameKey}${MARK}${slot}`;
export const announceChange = () => document.dispatchEvent(new Event("outbox"));
export const waitingItem = (key) => onPhone.read(key);
export const isOnlyInMemory = () => onPhone.unstoredKeys().some((key) => key.includes(MARK));

export const gameKeyOf = ({ key }) => key.split(MARK)[0];
export const waitingFor = (gameKey) => waitingItems().filter((item) => gameKeyOf(item) === gameKey);
export const isMove = ({ step }) => step?.type === "move";
const isRefused = ({ trouble }) => trouble && trouble !== "unreachable";

// In the order of sending. Every caller gets the same objects, and must not change them.
export function waitingItems() {
  const keys = onPhone.keys().filter((key) => key.includes(MARK));
  const gap = (one, other, name) => (one[name] ?? 0) - (other[name] ?? 0);
  return keys
    .map(onPhone.readShared)
    .filter((item) => item?.values && !isFromLaterRelease(item))
    .sort((a, b) => gap(a, b, "begun") || gap(a, b, "stage") || gap(a, b, "round"));
}

export function discard(key) {
  onPhone.remove(key);
  announceChange();
}

// A score that is fixed keeps the stage of the one that it replaces, unless it `isLate`.
export function enqueue({ isLate = false, ...item }) {
  const earlier = waitingItem(item.key)?.values;
  // The save that this replaces may have arrived. It must not be taken for another phone's.
  const follows = earlier ? `${earlier.follows} ${earlier.save_id}`.trim() : "";
  const waiting = waitingFor(gameKeyOf(item));
  const replaced = !isLate && waiting.find(({ slot }) => slot && slot === item.slot);
  const last = waiting.at(-1)?.stage ?? 0;
  // Steps have the odd stages.
  const stage = replaced ? replaced.stage : last + (last % 2) + (item.step ? 1 : 0);
  const values = { ...item.values, save_id: randomId(), follows };
  keep({ begun: waiting[0]?.begun, stage, format: FORMAT, ...item, values });
}

// Sends a waiting score to its game's log instead, from where it can be restored.
export function setAside(item) {
  const key = `${item.key}/aside-${Date.now()}`;
  const values = { ...item.values, set_aside: "on" };
  enqueue({ ...item, key, values, trouble: undefined, stalled: false, readable: false, may_be: undefined });
  discard(item.key);
  send(key);
}

// Takes the answer to `may_be`. Resolves to the address of the game's page, if that has changed.
export async function answerIsSame({ key, may_be }, isSame) {
  const item = waitingItem(key);
  if (!item?.may_be) return;
  if (isSame) noteIsSame(gameKeyOf(item));
  if (!item.step && isSame) return keep({ ...item, why: undefined, may_be: undefined });
  if (!item.step) {
    const { keepApart } = await import("./out_of_reach/keep_apart.js");
    // A second tap may have done it meanwhile.
    return waitingItem(key) ? keepApart(gameKeyOf(item), item.round) : undefined;
  }
  const step = { ...item.step, is_same_as: { ...item.step.is_same_as, [may_be]: isSame } };
  const values = { ...item.values, save_id: randomId() };
  keep({ ...item, step, values, trouble: "unreachable", why: undefined, may_be: undefined });
  await send(key);
}

function markUnsent(key) {
  const item = waitingItem(key);
  if (item && !item.trouble) keep({ ...item, trouble: "unreachable" });
}

// Resolves as `sent` does, or to null if that is too slow for the table. The item then goes on trying.
export async function unlessSlow(key, sent) {
  const reply = await Promise.race([sent, new Promise((late) => setTimeout(late, TABLES_PATIENCE, null))]);
  if (!reply) markUnsent(key);
  return reply;
}

// Resolves to the server's reply, or to null if there was none. One request at a time.
export function send(key) {
  const sent = queue.then(() => postInOrder(key));
  queue = sent.catch(() => {});
  return sent;
}

// Returns an item that has to arrive before this one. A save may pass a save that was refused.
function heldUpBy(key, items = waitingItems()) {
  const item = items.find((each) => each.key === key);
  return items.slice(0, Math.max(0, items.indexOf(item))).find((earlier) =>
    gameKeyOf(earlier) === gameKeyOf(item)
      ? earlier.step || item.step || earlier.may_be || !isRefused(earlier)
      : gameKeyOf(earlier) === item.after && earlier.step?.type === "start" && (earlier.may_be || !isRefused(earlier)),
  );
}

async function postInOrder(key) {
  for (let first; (first = heldUpBy(key)); ) {
    if (!first.stalled) await postInOrder(first.key);
    if (heldUpBy(key)?.key === first.key) return markUnsent(key) ?? null;
  }
  return post(key);
}

const postBody = (url, body, patience) =>
  fetchInTime(url, { method: "POST", body, headers: { Accept: "application/json", "X-CSRFToken": csrfToken() } }, patience);

export async function postItem(item) {
  if (isMove(item)) return (await import("./outbox/move.js")).postMove(item, postBody);
  const { url, values } = asSent(item, gameKeyOf(item), waitingFor(gameKeyOf(item)));
  return postBody(url, new URLSearchParams(values));
}

async function post(key) {
  const item = waitingItem(key);
  if (!item) return { saved: true };
  let reply = null;
  let trouble = "unreachable";
  let kept = item;
  try {
    const response = await postItem(item);
    kept = atNewAddress(item, response.headers);
    // It never takes the place of a score typed since at the new address.
    if (waitingItem(kept.key)) kept = item;
    if (response.headers.get("Content-Type") === "application/json") reply = await response.json();
    else if (response.status === 404) trouble = "shut out";
    else if (response.status === 400) trouble = "asks";
    // Any page with a form hands out a fresh token, for the next try.
    else if (response.status === 403) await fetchInTime("/join/");
  } catch {
    // No connection: the item stays.
  }
  // It may have been edited or discarded while this was on its way.
  if (waitingItem(key)?.values.save_id !== item.values.save_id) return reply;
  if (reply?.saved) noteArrival(item, reply);
  if (reply) document.dispatchEvent(new CustomEvent("outbox:reply", { detail: { item, reply } }));
  const stalled = Boolean(reply?.asks);
  const readable = reply?.invalid?.length === 0 && !item.values.set_aside;
  const { why, may_be } = reply ?? {};
  if (!reply?.saved) keep({ ...kept, trouble: reply ? "asks" : trouble, stalled, readable, why, may_be });
  if (reply?.saved || kept.key !== key) discard(key);
  return reply;
}

// The phone's copy of the game lacks what has just arrived, until the site next sends the game.
function noteArrival(item, { game, version }) {
  const gameKey = gameKeyOf(item);
  if (game) onPhone.write(`${gameKey}/on-site`, game);
  else if (!item.values.set_aside && onPhone.read(`${gameKey}/record`))
    onPhone.write(`${gameKey}/sent/${item.values.save_id}`, { ...item, version, at: Date.now() });
}

function keep(item) {
  onPhone.write(item.key, item);
  announceChange();
}

export async function fetchInTime(url, options = {}, patience = PATIENCE) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), patience);
  return fetchFromSite(url, { ...options, cache: "no-store", signal: controller.signal });
}

const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

const randomId = () => newUid().replaceAll("-", "");

// What was refused is tried again too, less often: its family or game may be brought back.
async function keepSending(pass) {
  let items = waitingItems();
  for (const item of items) {
    // Earlier releases stalled an item at anybody's 400, so each page tries such an item once.
    const awaitsAnswer = item.stalled && (item.readable || isMove(item) || pass > 0);
    if (awaitsAnswer || (isRefused(item) && pass % PASSES_BETWEEN_REFUSALS)) continue;
    if (heldUpBy(item.key, items)) markUnsent(item.key);
    else items = await send(item.key).then(waitingItems);
  }
  setTimeout(keepSending, RETRY_EVERY, pass + 1);
}

// Called once a page. A script that is loaded later has its own copy of this module.
export const startSending = () => setTimeout(keepSending, 0, 0);

addEventListener("storage", announceChange);
// A page that Back brings out of memory has missed what other pages stored.
addEventListener("pageshow", ({ persisted }) => persisted && announceChange());
