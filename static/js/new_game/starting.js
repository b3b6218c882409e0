// Starts a game on the phone, and finds the page to play it on: the site's, if that is in reach.

import { newGame } from "../engine/record.js";
import { ANY } from "../out_of_reach/page_files.js";
import { onSite } from "../outbox/moved.js";
import { announceChange, outboxKey, send, unlessSlow, waitingItem } from "../outbox.js";
import { newUid, today } from "../shared/starting.js";
import { onPhone } from "../storage.js";
import { pageFor } from "../store/addresses.js";
import { NO_ROOM, allOrNone } from "../store/all_or_none.js";
import { beginGame, playAgain } from "../store/beginning.js";
import { begunKey } from "../store/changes.js";
import { offered } from "./offered.js";

const OUT_OF_REACH = "The site is out of reach. Try again when it is back.";
const SHUT_OUT = "This phone is no longer in the family. Ask for its link, and join again.";
const { family, players } = offered;
// The game begun for each table, so that a start whose reply was lost is sent again as the same game.
const tried = new Map();

/**
 * Returns the game's address, or "" if the site has newer rules than its page showed.
 * @type {(table: import("./table.js").Table, rules: import("./offered.js").Rules, isSitesPage: boolean) => Promise<string>}
 */
export async function startGame(table, { digest, profile }, isSitesPage) {
  const id = JSON.stringify([table, digest]);
  const game = tried.get(id) ?? newGame({ ...table, profile, rules: digest, played_on: today() }, newUid);
  tried.set(id, game);
  const [key, page] = [begunKey(family, game.uid), pageFor(family, game)];
  const begin = () => beginGame(family, game, { players, profile, isWaiting: isSitesPage, isSentNow: true });
  const isStored = allOrNone(begin);
  if (!family && !isStored) throw new Error(NO_ROOM);
  if (!family) return page;
  // With no room to store it, a family's start is sent from memory.
  if (!isStored) begin();

  const start = outboxKey(key, "start");
  const sent = send(start);
  const hasPage = Boolean(navigator.serviceWorker?.controller && (await caches.match(page, ANY).catch(() => null)));
  const reply = await (isStored && hasPage ? unlessSlow(start, sent) : sent);
  const arrived = onSite(key);
  const { trouble = "unreachable", why } = waitingItem(start) ?? {};
  if (!arrived && isStored && hasPage && trouble === "unreachable") return page;
  onPhone.removeUnder(`${key}/`);
  announceChange();
  if (arrived) return arrived.url;
  if (reply?.rules_changed) return "";
  throw new Error(why ?? (trouble === "shut out" ? SHUT_OUT : hasPage && !isStored ? NO_ROOM : OUT_OF_REACH));
}

/** @type {(last: import("../store/records.js").Held) => Promise<string>} */
export async function startAgain({ key, game }) {
  let page = "";
  if (!allOrNone(() => (page = pageFor(family, playAgain(family, key, game))))) throw new Error(NO_ROOM);
  return page;
}
