// Keeps an online table up to date, even in a hidden tab, whose title announces the turn.
// It fires "reach" on the form whenever it learns whether the site can be reached.

import { followChanges } from "../shared/changes.js";
import { part } from "../shared/page_parts.js";
import { isSending } from "./sending.js";
import { show } from "./showing.js";
import { form, onlineScreen, trouble } from "./state.js";

/** @import { OnlineScreen } from "./types.js" */

const EVERY = 1000;
// A table that has long been paused or over. It is still well within the time that counts as away.
const IDLE = { after: 10 * 60_000, every: 5000 };
const putOut = part("#put-out");
let changedAt = Date.now();
/** @type {{fresh: OnlineScreen, ready: string} | null} A screen that waits for this phone's own reply. */
let waiting = null;
let readySent = "";

const url = () => `${form.action}poll/?version=${(waiting?.fresh ?? onlineScreen()).version}`;

function pause() {
  const isIdle = onlineScreen().is_idle && Date.now() - changedAt > IDLE.after;
  return isIdle || form.hidden ? IDLE.every : EVERY;
}

/** @type {(reply: Response, text: string) => void} */
function take({ status, redirected, url: address }, text) {
  // The game is over, and the table is choosing seats for the next.
  if (redirected) return location.replace(address);
  showPutOut(status === 404);
  showConnected(true);
  if (status === 200) waiting = { fresh: JSON.parse(text), ready: readySent };
  showIfNewer();
}

function showIfNewer() {
  if (!waiting || isSending()) return;
  const { fresh, ready } = waiting;
  waiting = null;
  if (fresh.version <= onlineScreen().version) return;
  // A screen that was asked for before melds were put ready would take them back.
  if (ready === onlineScreen().ready) show(fresh, null);
  else askAfresh();
}

/** @param {boolean} isConnected */
function showConnected(isConnected) {
  // While a move is being sent, its own reply hides the warning.
  if (!isConnected || !isSending()) trouble.hidden = isConnected;
  form.dispatchEvent(new Event("reach"));
}

/** @param {boolean} isOut */
function showPutOut(isOut) {
  if (form.hidden === isOut) return;
  [form.hidden, putOut.hidden] = [isOut, !isOut];
  if (isOut) putOut.focus();
}

form.addEventListener("shown", () => {
  changedAt = Date.now();
  // After the other listeners have seen this screen.
  queueMicrotask(showIfNewer);
});
const askAfresh = followChanges({
  url,
  take,
  pause,
  headers: () => ({ "X-Ready": (readySent = onlineScreen().ready) }),
  evenHidden: true,
  silent: () => showConnected(false),
  fail: (failures) => failures > 2 && showConnected(false),
});
