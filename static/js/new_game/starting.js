// Starts a game on the phone, and finds the page to play it on: the site's, if that is in reach.

import { newGame, rematchOf } from "../engine/record.js";
import { addressOf } from "../no_family/addresses.js";
import { currentGames, storeOrGiveUp } from "../no_family/games.js";
import { gamesOf } from "../out_of_reach/copies.js";
import { beginGame, keyOf, pageFor, playAgain } from "../out_of_reach/family_games.js";
import { onSite } from "../outbox/moved.js";
import { announceChange, outboxKey, send, waitingItem } from "../outbox.js";
import { NO_ROOM, newUid, today } from "../shared/starting.js";
import { onPhone } from "../storage.js";
import { offered } from "./offered.js";

/** @import { GameRecord } from "../engine/record_types.d.ts" */

// The players of this many games are offered.
const RECENT_GAMES = 30;
// On poor Wi-Fi, a phone that can score by itself does so after this long.
const PATIENCE = 2500;
const OUT_OF_REACH = "The site is out of reach. Try again when it is back.";
const SHUT_OUT = "This phone is no longer in the family. Ask for its link, and join again.";
const { family, players } = offered;
// By table. A start whose reply was lost is sent again as the same game.
const tried = new Map();

/** Lists the phone's games that could be played again, the latest first. */
export function recentGames() {
  const games = family ? gamesOf(family).flatMap(({ game, no_rematch }) => (no_rematch ? [] : game)) : currentGames();
  return games.filter(({ rules }) => rules).slice(0, RECENT_GAMES);
}

/** @type {(table: import("./table.js").Table, rules: import("./offered.js").Rules) => Promise<string>} */
export async function startGame(table, { digest, profile }) {
  const id = JSON.stringify([table, digest]);
  const game = tried.get(id) ?? newGame({ ...table, profile, rules: digest, played_on: today() }, newUid);
  tried.set(id, game);
  if (!family) return kept(game);
  beginGame(family, game, { players, profile, isSentNow: true });
  const key = keyOf(family, game.uid);
  const isStored = !onPhone.unstoredKeys().some((each) => each.startsWith(key));
  const hasPage = await isKept(pageFor(family, game));
  const sent = send(outboxKey(key, "start"));
  await (isStored && hasPage ? Promise.race([sent, new Promise((late) => setTimeout(late, PATIENCE))]) : sent);
  const [arrived, { trouble = "unreachable", why } = {}] = [onSite(key), waitingItem(outboxKey(key, "start")) ?? {}];
  if (!arrived && isStored && hasPage && trouble === "unreachable") return pageFor(family, game);
  forget(key);
  if (arrived) return arrived.url;
  throw new Error(why ?? (trouble === "shut out" ? SHUT_OUT : hasPage && !isStored ? NO_ROOM : OUT_OF_REACH));
}

/** @type {(last: GameRecord) => Promise<string>} */
export async function startAgain(last) {
  if (!family) return kept(rematchOf(last, today(), newUid));
  const game = playAgain(family, keyOf(family, last.uid), last);
  const key = keyOf(family, game.uid);
  // What is only in memory would not outlast this page.
  if (!onPhone.unstoredKeys().some((each) => each.startsWith(key))) return pageFor(family, game);
  forget(key);
  throw new Error(NO_ROOM);
}

/** @param {GameRecord} game */
function kept(game) {
  const now = new Date().toISOString();
  if (!storeOrGiveUp({ ...game, created_at: now, updated_at: now })) throw new Error(NO_ROOM);
  return addressOf(game);
}

/** @param {string} key */
function forget(key) {
  onPhone.removeUnder(`${key}/`);
  announceChange();
}

/** @param {string} page */
const isKept = async (page) =>
  Boolean(navigator.serviceWorker?.controller && (await caches.match(page, { ignoreVary: true }).catch(() => null)));
