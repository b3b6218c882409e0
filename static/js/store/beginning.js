// Begins a game on the phone, by New game or by Play again. A family's start then waits in the outbox.

import { LoadedGame } from "../engine/loaded_game.js";
import { rematchOf } from "../engine/record.js";
import { enqueue, outboxKey } from "../outbox.js";
import { newUid, today } from "../shared/starting.js";
import { asItStands, begunKey, keyOf } from "./changes.js";
import { copyAt, noteRematch, rematchUid, storeCopy } from "./records.js";

/** @import { GameRecord } from "../engine/record_types.d.ts" */
/** @import { Copy } from "./records.js" */

const ONE_EVENING = 12 * 60 * 60 * 1000;

/** @param {GameRecord} game */
export const titleOf = (game) => `the game of ${new LoadedGame(game).played.map(({ name }) => name).join(", ")}`;

/**
 * Returns the uid of each player that is known, by name.
 * @type {(game: GameRecord, known: Copy["players"]) => Copy["players"]}
 */
export const playersOf = ({ seats }, known) => ({
  ...known,
  ...Object.fromEntries(seats.flatMap(({ name, uid }) => (uid ? [[name, uid]] : []))),
});

/**
 * @param {string} family
 * @param {GameRecord} game
 * @param {object} from
 * @param {Copy["players"]} from.players
 * @param {object} [from.profile] The whole of its rules, unless the site has a game by them.
 * @param {string} [from.after] The key of the game that it is a rematch of.
 * @param {string} [from.apartFrom] The uid of the game that it was scored as, until now.
 * @param {boolean} [from.isWaiting] True if the site drew New game, and the table waits there for its answer.
 * @param {boolean} [from.isSentNow] True unless the site is known to be out of reach.
 */
export function beginGame(family, game, { players = {}, profile, after, apartFrom, isWaiting, isSentNow }) {
  const [key, begun] = [begunKey(family, game.uid), Date.now()];
  storeCopy(key, { game, version: 0, at: begun, created_at: new Date(begun).toISOString(), players });
  if (!family) return;
  const person = (/** @type {string} */ name) => ({ name, uid: players[name] });
  const step = {
    type: "start",
    uid: game.uid,
    sides: game.sides.map(({ uid }) => uid),
    seats: game.seats.map(({ name, side }) => ({ ...person(name), side: side - 1 })),
    sitting_out: game.sitting_out ? person(game.sitting_out) : null,
    rules: game.rules,
    profile,
    is_waiting: isWaiting,
    after: after?.slice(-game.uid.length),
    apart_from: apartFrom,
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  const url = `/families/${family}/offline/start/`;
  const about = { title: titleOf(game), summary: "Begun on this phone", trouble: isSentNow ? undefined : "unreachable" };
  enqueue({ key: outboxKey(key, "start"), url, values: {}, round: 0, step, begun, after, ...about });
}

/**
 * Begins a game's rematch, or finds the one that is under way. Throws Refused.
 * @type {(family: string, key: string, game: GameRecord) => GameRecord}
 */
export function playAgain(family, key, game) {
  let players = copyAt(key)?.players;
  // A file that was edited may lead round in a ring.
  const seen = new Set();
  for (let uid, copy; (uid = rematchUid(key)) && !seen.has(uid) && (copy = copyAt(keyOf(family, uid))); seen.add(uid)) {
    key = keyOf(family, uid);
    const later = asItStands(key, copy);
    if (new LoadedGame(later).is_open && Date.now() - copy.at < ONE_EVENING) return later;
    // So that a tap on an old board skips nobody's turn to sit out.
    if (game.sitting_out && later.sitting_out) [game, players] = [later, copy.players];
  }
  const rematch = rematchOf(game, today(), newUid);
  beginGame(family, rematch, { players: playersOf(game, players), after: key });
  noteRematch(key, rematch.uid);
  return rematch;
}
