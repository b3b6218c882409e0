// Keeps the site's state of the game up to date. It fires "served" on the document when there is a
// new one, and then "board"; and "heard" after every answer, with the time that it was asked for.
// A blank page has no game of the site's, and asks for none.

import { dropLostPages } from "../out_of_reach/kept_pages.js";
import { waitingItems } from "../outbox.js";
import { followChanges } from "../shared/changes.js";
import { part } from "../shared/page_parts.js";

/**
 * @typedef {object} State As scorekeeper/games/pages.py sends it.
 * @property {number} version
 * @property {boolean} open
 * @property {boolean} may_score
 * @property {import("../engine/record_types.d.ts").GameRecord} game
 * @property {{is_being_dealt: boolean, with_computer: boolean}} [online]
 * @property {string} [onward] The HTML of what this phone has in place of Play again.
 * @property {{level: string, text: string}[]} [messages] These two come only with the page.
 * @property {boolean} [has_guests]
 */

const MINUTE = 60_000;
const BEHIND = "No connection, so these totals may be behind.";
const NEEDS_SITE = "That needs a connection. Scoring doesn't.";
const line = part("#connection");
const pollUrl = part("#game").dataset.poll;
let lastChange = Date.now();
let failures = 0;

/** @type {State} */
export let state = JSON.parse(part("#state")?.textContent ?? "{}");
/** @type {Record<string, string | undefined>} Where this phone may go from the page's game. */
export const pageLinks = JSON.parse(part("#links").textContent ?? "");
export const isOutOfReach = () => failures > 0 || !navigator.onLine;

const url = () => `${pollUrl}?version=${state.version}`;
export const refresh = pollUrl ? followChanges({ url, take, fail, pause }) : () => {};

/** @type {(reply: Response, text: string, asked: number) => void} */
function take({ status, ok }, text, asked) {
  // A club took back the start of this game, and its address now leads to the night.
  if (status === 205) return reload();
  if (status === 200) takeState(JSON.parse(text));
  showPutOut(status === 404);
  failures = 0;
  if (ok) document.dispatchEvent(new CustomEvent("heard", { detail: asked }));
  say("");
}

/** @param {number} count */
function fail(count) {
  failures = count;
  if (failures < 2) say("");
  // While scores wait, the outbox has a line that says as much.
  else if (line.textContent !== NEEDS_SITE) say(waitingItems().length ? "" : BEHIND);
}

/** @param {string} trouble */
function say(trouble) {
  if (line.textContent === trouble) return;
  line.textContent = trouble;
  document.dispatchEvent(new Event("reach"));
}

/**
 * The board stays in the page, and polls go on: a deleted game or family may be brought back.
 * @param {boolean} isOut
 */
function showPutOut(isOut) {
  if (part("#put-out").hidden !== isOut) return;
  part("#put-out").hidden = !isOut;
  part("#board").hidden = isOut;
  if (isOut) dropLostPages();
}

// A round can take half an hour, and its score must still show within two seconds.
function pause() {
  const idle = Date.now() - lastChange;
  if (idle < 10 * MINUTE) return 1000;
  return state.open && idle < 180 * MINUTE ? 1400 : 10_000;
}

/** @param {State} served */
function takeState(served) {
  if (served.version === state.version) return;
  if (served.may_score !== state.may_score) return changeRole();
  [state, lastChange] = [served, Date.now()];
  for (const type of ["served", "board"]) document.dispatchEvent(new Event(type));
}

const reload = () => location.reload();

// A swap of seats at a club makes a scorer a watcher, or the reverse, and their pages differ.
// A score that is being typed is saved first.
function changeRole() {
  if (part("#board-view").hidden) addEventListener("entry:done", reload, true);
  else reload();
}

function wake() {
  if (document.hidden) return;
  lastChange = Date.now();
  if (!pollUrl) line.textContent = "";
}

/**
 * Leaving the page with no connection would leave the game for the browser's error page.
 * @param {Event} event
 */
function stayIfOutOfReach(event) {
  const isClick = event.type === "click";
  const leaves = !isClick || /** @type {Element} */ (event.target).closest("a");
  const isKept = isClick && navigator.serviceWorker?.controller;
  if (!leaves || event.defaultPrevented || isKept || !isOutOfReach()) return;
  event.preventDefault();
  line.textContent = NEEDS_SITE;
  scrollTo(0, 0);
}

for (const type of ["click", "submit"]) addEventListener(type, stayIfOutOfReach);
for (const type of ["pageshow", "online"]) addEventListener(type, wake);
document.addEventListener("visibilitychange", wake);
