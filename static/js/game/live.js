// Keeps #board up to date. It fires "served" on the document when the site has a new
// board, and then "board"; and "heard" after every answer, with the time that it was asked for.
// A blank page has no game of the site's, and asks for none.

import { dropLostPages } from "../out_of_reach/kept_pages.js";
import { waitingItems } from "../outbox.js";
import { followChanges } from "../shared/changes.js";
import { showBoard, shown } from "./showing.js";

const MINUTE = 60_000;
const BEHIND = "No connection, so these totals may be behind.";
const NEEDS_SITE = "That needs a connection. Scoring doesn't.";
const board = document.getElementById("board");
const line = document.getElementById("connection");
const pollUrl = document.getElementById("game").dataset.poll;
let servedHtml = board.innerHTML;
let lastChange = Date.now();
let failures = 0;

export let state = shown;
export const isOutOfReach = () => failures > 0 || !navigator.onLine;

export const showServed = () => showBoard(servedHtml, state);

const url = () => `${pollUrl}?version=${state.version}`;
export const refresh = pollUrl ? followChanges({ url, take, fail, pause }) : () => {};

function take({ status, ok }, html, asked) {
  // A club took back the start of this game, and its address now leads to the night.
  if (status === 205) return reload();
  if (status === 200) show(html);
  showPutOut(status === 404);
  failures = 0;
  if (ok) document.dispatchEvent(new CustomEvent("heard", { detail: asked }));
  say("");
}

function fail(count) {
  failures = count;
  if (failures < 2) say("");
  // While scores wait, the outbox has a line that says as much.
  else if (line.textContent !== NEEDS_SITE) say(waitingItems().length ? "" : BEHIND);
}

function say(trouble) {
  if (line.textContent === trouble) return;
  line.textContent = trouble;
  document.dispatchEvent(new Event("reach"));
}

// The board stays in the page, and polls go on: a deleted game or family may be brought back.
function showPutOut(isOut) {
  const notice = document.getElementById("put-out");
  if (notice.hidden !== isOut) return;
  notice.hidden = !isOut;
  board.hidden = isOut;
  document.getElementById("own-side")?.toggleAttribute("hidden", isOut || !state.open);
  if (isOut) dropLostPages();
}

// A round can take half an hour, and its score must still show within two seconds.
function pause() {
  const idle = Date.now() - lastChange;
  if (idle < 10 * MINUTE) return 1000;
  return state.open && idle < 180 * MINUTE ? 1400 : 10_000;
}

function show(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const served = JSON.parse(fresh.content.getElementById("state").textContent);
  if (served.version === state.version) return;
  if (Boolean(served.game) !== Boolean(state.game)) return changeRole();
  [state, servedHtml, lastChange] = [served, html, Date.now()];
  // A page that scores may know more than the site does, and then draws the board itself.
  if (document.dispatchEvent(new Event("served", { cancelable: true }))) showServed();
  document.dispatchEvent(new Event("board"));
}

const reload = () => location.reload();

// A swap of seats at a club makes a scorer a watcher, or the reverse, and their pages differ.
// A score that is being typed is saved first.
function changeRole() {
  if (board.closest("[hidden]")) addEventListener("entry:done", reload, true);
  else reload();
}

let wakeLock;

async function keepAwake() {
  if (!shown.open) await wakeLock?.release();
  else if (!document.hidden && (wakeLock?.released ?? true)) {
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}

function wake() {
  if (document.hidden) return;
  lastChange = Date.now();
  if (!pollUrl) line.textContent = "";
  keepAwake();
}

// Leaving the page with no connection would leave the game for the browser's error page.
function stayIfOutOfReach(event, leaves) {
  const isKept = navigator.serviceWorker?.controller && event.type === "click";
  if (!leaves || event.defaultPrevented || isKept || !isOutOfReach()) return;
  event.preventDefault();
  line.textContent = NEEDS_SITE;
  scrollTo(0, 0);
}

addEventListener("click", (event) => stayIfOutOfReach(event, event.target.closest("a")));
addEventListener("submit", (event) => stayIfOutOfReach(event, true));
addEventListener("pageshow", wake);
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
document.addEventListener("drawn", keepAwake);
