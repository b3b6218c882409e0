// Keeps a family's game for when the site is out of reach, and goes back to the site's page after.

import { byId, element } from "../dom.js";
import { onSite } from "../outbox/moved.js";
import { leaveWhenInReach } from "../out_of_reach/reach.js";
import { waitingFor } from "../outbox.js";
import { keepSafe } from "../outbox/safekeeping.js";
import { familyKey, onPhone } from "../storage.js";
import { takeSitesCopy } from "../store/changes.js";
import { gatherDrafts } from "../store/drafts.js";
import { copyAt, gameKey } from "../store/records.js";
import { servedCopy } from "./game_source.js";
import "./kept_game.js";
import { pageLinks, state } from "./live.js";
import { boardNotices } from "./showing.js";
import { currentBoard, isServed, source } from "./source.js";

// Old copies are dropped once a phone has this many keys.
const MANY_KEYS = 60;
const { family, uid, url } = byId("game").dataset;
const isMember = Boolean(pageLinks.home);
const key = gameKey(family, uid);
const notices = element("div");

function keepCopy(asked) {
  // Looking up an old game doesn't make it the latest.
  const at = copyAt(key) || state.open ? Date.now() : Date.parse(state.game.played_on) || 0;
  return takeSitesCopy(key, { ...servedCopy(), at, no_rematch: isMember && !pageLinks.play_again }, asked);
}

async function getReady() {
  if (onPhone.keysUnder(familyKey(family)).length > MANY_KEYS)
    (await import("../store/copies.js")).forgetOldCopies(family);
  if (isMember && window.caches) await (await import("../out_of_reach/keep.js")).keepFamily(family, uid);
}

// The site's page for the game, once the site has all of it and nobody is in the middle of anything.
function sitesPage() {
  const isBusy = byId("board-view").hidden || document.querySelector("dialog[open], details[open]");
  if (isServed() || isBusy || waitingFor(source.key).length) return undefined;
  return onSite(source.key)?.url ?? copyAt(source.key)?.url;
}

// Once the game is over, so that it never stands between the table and a score.
function warnOfErasing() {
  const isOver = !byId("board-view").hidden && currentBoard()?.is_open === false;
  const troubles = waitingFor(source.key).map(({ trouble }) => trouble);
  // A question shows that the site is in reach, and needs the room.
  if (!isOver || !troubles.some(Boolean) || troubles.includes("asks")) return notices.remove();
  if (notices.isConnected) return;
  boardNotices.append(notices);
  keepSafe(notices);
}

if (family) {
  leaveWhenInReach(sitesPage);
  for (const change of ["outbox", "view"]) document.addEventListener(change, warnOfErasing);
}
if (family && url) {
  keepCopy();
  gatherDrafts(key, servedCopy());
  document.addEventListener("heard", ({ detail }) => keepCopy(detail) && document.dispatchEvent(new Event("game")));
  addEventListener("load", () => getReady().catch(() => {}));
}
