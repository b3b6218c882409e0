// Keeps #board up to date by polling. It fires "board" on the document after each change.

import { dropLostPages } from "../kept_pages.js";
import { fetchInTime } from "../outbox.js";

const MINUTE = 60_000;
const board = document.getElementById("board");
const line = document.getElementById("connection");
const pollUrl = document.getElementById("game").dataset.poll;
const readState = () => JSON.parse(document.getElementById("state").textContent);
let lastChange = Date.now();
let failures = 0;
let timer;

export let state = readState();
export const isOutOfReach = () => failures > 0 || !navigator.onLine;

export async function refresh() {
  clearTimeout(timer);
  let trouble = "";
  try {
    const response = await fetchInTime(`${pollUrl}?version=${state.version}`);
    if (response.status === 200) show(await response.text());
    else if (![204, 404].includes(response.status)) throw new Error(response.statusText);
    showPutOut(response.status === 404);
    failures = 0;
  } catch {
    if (++failures > 1)
      trouble = line.textContent || "No connection, so these totals may be behind.";
  }
  if (line.textContent !== trouble) {
    line.textContent = trouble;
    document.dispatchEvent(new Event("reach"));
  }
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(refresh, pause());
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
  const { version } = JSON.parse(fresh.content.getElementById("state").textContent);
  if (version === state.version) return;
  const focused = board.contains(document.activeElement) && document.activeElement.id;
  for (const { id } of board.querySelectorAll("details[open]"))
    fresh.content.getElementById(id)?.setAttribute("open", "");
  board.replaceChildren(fresh.content);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  state = readState();
  lastChange = Date.now();
  document.title = document.title.replace(/^[^·]*/, `${state.heading} `);
  document.getElementById("announcer").textContent = state.announcement;
  document.dispatchEvent(new Event("board"));
}

let wakeLock;

async function keepAwake() {
  if (!state.open) await wakeLock?.release();
  else if (!document.hidden && (wakeLock?.released ?? true)) {
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}

function wake() {
  if (document.hidden) return;
  lastChange = Date.now();
  refresh();
  keepAwake();
}

// Leaving the page with no connection would leave the game for the browser's error page.
function stayIfOutOfReach(event, leaves) {
  const isKept = navigator.serviceWorker?.controller && event.type === "click";
  if (!leaves || event.defaultPrevented || isKept || !isOutOfReach()) return;
  event.preventDefault();
  line.textContent = "That needs a connection. Scoring doesn't.";
  scrollTo(0, 0);
}

addEventListener("click", (event) => stayIfOutOfReach(event, event.target.closest("a")));
addEventListener("submit", (event) => stayIfOutOfReach(event, true));
addEventListener("pageshow", wake);
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
document.addEventListener("board", keepAwake);
