// A family's games as this phone knows them: a copy of each, and what has changed it since.
// Their keys are in docs/formats.md.

import { changed } from "../engine/changes.js";
import { LoadedGame } from "../engine/loaded_game.js";
import { Refused, rematchOf } from "../engine/record.js";
import { readTally } from "../engine/tally_form.js";
import { onSite } from "../outbox/moved.js";
import { enqueue, outboxKey, waitingFor } from "../outbox.js";
import { newUid, today } from "../shared/starting.js";
import { familyKey, FORMAT, isFromLaterRelease, onPhone } from "../storage.js";

/** @import { Declaration, GameRecord } from "../engine/record_types.d.ts" */
/**
 * @typedef {object} Copy
 * @property {GameRecord} game
 * @property {number} version The site's, or 0 for a game that the phone began.
 * @property {number} at When it was last changed.
 * @property {string} [url] Its address on the site, unless the phone began it.
 * @property {Record<string, string | undefined>} [players] The uids of the players, by name.
 * @property {boolean} [no_rematch] True for a club night's table, whose draw seats the next game.
 * @property {boolean} [is_guests] True on a phone that is not in the family.
 * @property {boolean} [superseded] True once the phone has the site's own copy of what it began.
 *
 * @typedef {object} Change An item of the outbox, which has a `version` once the site has taken it.
 * @property {string} key
 * @property {Record<string, string | undefined>} values
 * @property {string} slot
 * @property {Declaration | {type: "start"}} [step]
 * @property {string} [trouble]
 * @property {string} [may_be]
 * @property {number} [version]
 * @property {number} at
 */

const ONE_EVENING = 12 * 60 * 60 * 1000;
// Each waiting score is read once, or Save would slow down as they mount up.
const tallies = new Map();

/** @type {(family: string, uid: string) => string} */
export const servedKey = (family, uid) => `${familyKey(family)}game-${uid}`;
// Apart from the site's copy of the same game, since its sides have other ids.
/** @type {(family: string, uid: string) => string} */
const begunKey = (family, uid) => `${familyKey(family)}begun-${uid}`;

/** @type {(family: string, uid: string) => string} */
export function keyOf(family, uid) {
  const key = begunKey(family, uid);
  const isOwn = copyAt(key) && (!copyAt(key)?.superseded || waitingFor(key).length);
  return isOwn ? key : servedKey(family, onSite(key)?.uid ?? uid);
}

/** @type {(key: string) => Copy | null} */
export function copyAt(key) {
  const copy = onPhone.readShared(`${key}/record`);
  return copy?.game && !isFromLaterRelease(copy) ? copy : null;
}

/** @type {(key: string, copy: Copy) => boolean} */
export const storeCopy = (key, copy) => onPhone.write(`${key}/record`, { ...copy, format: FORMAT });

/**
 * Returns the address of a page that opens the game from the phone's copy.
 * @type {(family: string, game: GameRecord) => string}
 */
export const pageFor = (family, { rules, uid }) =>
  `/families/${family}/offline/games/${rules || "unknown"}/#${uid}/`;

/**
 * Lists in order what a copy lacks: what the site has taken since, and then what waits.
 * @type {(key: string, copy: Pick<Copy, "game" | "version">) => Change[]}
 */
export function changesTo(key, { game, version }) {
  /** @type {Change[]} */
  const sent = onPhone.keysUnder(`${key}/sent/`).map(onPhone.read);
  const isNews = (/** @type {Change} */ change) =>
    Number(change?.version) > (change?.step ? version : (game.entries[change?.slot]?.version ?? 0));
  // What the site has refused doesn't count, and nor does a score that is only for the log.
  // While the table is asked whether it is the same game, the board is the phone's own.
  const counts = (/** @type {Change} */ { trouble, may_be, values }) =>
    (trouble !== "asks" || may_be) && !values.set_aside;
  return [...sent.filter(isNews).sort((a, b) => a.at - b.at), ...waitingFor(key).filter(counts)];
}

/** @type {(key: string, copy: Pick<Copy, "game" | "version">) => GameRecord} */
export const asItStands = (key, copy) => changesTo(key, copy).reduce(withChange, copy.game);

/** @type {(game: GameRecord, change: Change) => GameRecord} */
function withChange(game, { step, slot, values, version = game.entries[slot]?.version ?? 0 }) {
  if (!step) {
    const [round, side] = slot.split("/").map(Number);
    const id = `${values.save_id} ${game.rules}`;
    if (!tallies.has(id)) tallies.set(id, readTally(game.profile, values).tally);
    const tally = tallies.get(id);
    return tally || values.clear ? changed(game, { type: "save", round, side, tally, version }) : game;
  }
  try {
    return step.type === "start" ? game : changed(game, step);
  } catch (error) {
    // A fix has since made it impossible. The site will say so too.
    if (error instanceof Refused) return game;
    throw error;
  }
}

/**
 * Forgets the changes that the site took before a time, once the phone has a copy from after it.
 * @type {(key: string, time: number) => boolean} True if there were any.
 */
export function forgetSentBefore(key, time) {
  const old = onPhone.keysUnder(`${key}/sent/`).filter((each) => !(onPhone.read(each)?.at >= time));
  old.forEach(onPhone.remove);
  return old.length > 0;
}

/** @param {GameRecord} game */
export const titleOf = (game) =>
  `the game of ${new LoadedGame(game).played.map(({ name }) => name).join(", ")}`;

/**
 * Keeps a game that begins on this phone, and queues its start.
 * @param {string} family
 * @param {GameRecord} game
 * @param {object} from
 * @param {Copy["players"]} from.players
 * @param {object} [from.profile] The whole of its rules, unless the site has a game by them.
 * @param {string} [from.after] The key of the game that it is a rematch of.
 * @param {string} [from.apartFrom] The uid of the game that it was scored as, until now.
 * @param {boolean} [from.isSentNow] True unless the site is known to be out of reach.
 */
export function beginGame(family, game, { players = {}, profile, after, apartFrom, isSentNow }) {
  const [key, begun] = [begunKey(family, game.uid), Date.now()];
  const person = (/** @type {string} */ name) => ({ name, uid: players[name] });
  const step = {
    type: "start",
    uid: game.uid,
    sides: game.sides.map(({ uid }) => uid),
    seats: game.seats.map(({ name, side }) => ({ ...person(name), side: side - 1 })),
    sitting_out: game.sitting_out ? person(game.sitting_out) : null,
    rules: game.rules,
    profile,
    after: after?.slice(-game.uid.length),
    apart_from: apartFrom,
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  const url = `/families/${family}/offline/start/`;
  const about = { title: titleOf(game), summary: "Begun on this phone", trouble: isSentNow ? undefined : "unreachable" };
  storeCopy(key, { game, version: 0, at: begun, players });
  enqueue({ key: outboxKey(key, "start"), url, values: {}, round: 0, step, begun, after, ...about });
}

/**
 * Begins a game's rematch, or finds the one that is under way. Throws Refused.
 * @type {(family: string, key: string, game: GameRecord) => GameRecord}
 */
export function playAgain(family, key, game) {
  let players = copyAt(key)?.players;
  for (let uid, copy; (uid = onPhone.read(`${key}/rematch`)) && (copy = copyAt(keyOf(family, uid))); ) {
    key = keyOf(family, uid);
    const later = asItStands(key, copy);
    if (new LoadedGame(later).is_open && Date.now() - copy.at < ONE_EVENING) return later;
    // So that a tap on an old board skips nobody's turn to sit out.
    if (game.sitting_out && later.sitting_out) [game, players] = [later, copy.players];
  }
  const rematch = rematchOf(game, today(), newUid);
  const seated = Object.fromEntries(game.seats.flatMap(({ name, uid }) => (uid ? [[name, uid]] : [])));
  beginGame(family, rematch, { players: { ...players, ...seated }, after: key });
  onPhone.write(`${key}/rematch`, rematch.uid);
  return rematch;
}
