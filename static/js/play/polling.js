// Keeps an online table up to date, even in a hidden tab, whose title announces the turn.
// A reply that a move of this phone's has overtaken is dropped, so that none undoes a later one.
// It fires "reach" on the form whenever it learns whether the site can be reached.

import { followChanges } from "../shared/changes.js";
import { chosen } from "./choices.js";
import { field, form, partsIn, state, trouble } from "./parts.js";
import { isSending } from "./sending.js";
import { OWN_PARTS, show } from "./showing.js";

const EVERY = 1000;
// A table that has long been paused or over. It is still well within the time that counts as away.
const IDLE = { after: 10 * 60_000, every: 5000 };
const putOut = /** @type {HTMLElement} */ (document.getElementById("put-out"));
let changedAt = Date.now();
let isOvertaken = false;

function url() {
  isOvertaken = false;
  return `${state().dataset.poll}?version=${state().dataset.version}`;
}

function pause() {
  const isIdle = "idle" in state().dataset && Date.now() - changedAt > IDLE.after;
  return isIdle || form.hidden ? IDLE.every : EVERY;
}

/** @type {(reply: Response, html: string) => boolean | void} */
function take({ status, redirected, url: address }, html) {
  // The game is over, and the table is choosing seats for the next.
  if (redirected) return location.replace(address);
  showPutOut(status === 404);
  showConnected(true);
  if (status !== 200) return;
  if (isOvertaken || isSending()) return false;
  const fresh = partsIn(html);
  const turn = fresh.getElementById("state")?.dataset.turn;
  // The turn is still hers, with no move made, so her hint and her buttons stand.
  if (turn && turn === state().dataset.turn) for (const id of OWN_PARTS) fresh.getElementById(id)?.remove();
  show(fresh, null, chosen());
}

/** @param {boolean} isConnected */
function showConnected(isConnected) {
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

form.addEventListener("shown", () => ([changedAt, isOvertaken] = [Date.now(), true]));
followChanges({
  url,
  take,
  pause,
  headers: () => ({ "X-Ready": field("ready") }),
  evenHidden: true,
  silent: () => showConnected(false),
  fail: (failures) => failures > 2 && showConnected(false),
});
