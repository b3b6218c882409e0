// Each game's record on the phone, by the game's key. docs/formats.md says where it lies.
// A `family` is its id, or "" for games with no family.

import { familyKey, FORMAT, isFromLaterRelease, onPhone } from "../storage.js";

/** @import { GameRecord, Version } from "../engine/record_types.d.ts" */
/**
 * @typedef {object} Copy
 * @property {GameRecord} game
 * @property {number} version The site's, or 0 for a game that the phone began.
 * @property {number} at When it was last changed.
 * @property {string} [url] Its address on the site, unless the phone began it.
 * @property {Record<string, string | undefined>} [players] The uids of the players, by name.
 * @property {boolean} [no_rematch] True for a club night's table, whose draw seats the next game.
 * @property {boolean} [superseded] True once the phone has the site's own copy of what it began.
 *
 * @typedef {object} Kept What the phone notes of a game with no family, since no site does.
 * @property {string} created_at
 * @property {string} updated_at
 * @property {string} [removed_at] When it was deleted, or moved into a family.
 * @property {string} [rematch] The uid of the game that Play again started.
 * @property {{ family: string, url: string }} [moved]
 * @typedef {GameRecord & Kept} PhoneGame
 */

const NO_FAMILY = "scorer/";
export const GAME_KEY = `${NO_FAMILY}game/`;
// Games with no family mount up, so they share one copy of their rules.
export const RULES_KEY = `${NO_FAMILY}rules/`;

/** @type {(family: string, uid: string) => string} */
export const gameKey = (family, uid) => `${family ? familyKey(family) : NO_FAMILY}game-${uid}`;

/**
 * Returns the uid in the key of a game with no family, and nothing for any other.
 * @param {string} key
 */
const ownUid = (key) => key.split(gameKey("", ""))[1];

/** @type {(family: string) => string[]} */
export const keysOf = (family) =>
  family
    ? onPhone.keysUnder(familyKey(family)).flatMap((key) => key.match(/^(.*)\/record$/)?.[1] ?? [])
    : onPhone.keysUnder(GAME_KEY).map((key) => gameKey("", key.slice(GAME_KEY.length)));

/** @type {(key: string) => Copy | null} */
export function copyAt(key) {
  if (ownUid(key)) {
    const game = readGame(ownUid(key));
    return game && { game, version: 0, at: Date.parse(game.updated_at) };
  }
  const copy = onPhone.readShared(`${key}/record`);
  return copy?.game && !isFromLaterRelease(copy) ? copy : null;
}

/**
 * Returns false if the browser would not keep it. storage.js then holds it for this page.
 * @type {(key: string, copy: Copy) => boolean}
 */
export function storeCopy(key, copy) {
  if (!ownUid(key)) return onPhone.write(`${key}/record`, { ...copy, format: FORMAT });
  const [before, now] = [readAnyGame(copy.game.uid), new Date(copy.at).toISOString()];
  // They show which of two copies of the game has the later score.
  const earlier = { ...before?.earlier };
  for (const [slot, { version }] of Object.entries(before?.entries ?? {})) {
    if (before && copy.game.entries[slot]?.version > version) earlier[slot] = heldBy(before, slot);
  }
  return storeGame({ ...copy.game, earlier, created_at: before?.created_at ?? now, updated_at: now });
}

/** @type {(key: string) => string | undefined} */
export const rematchUid = (key) => (ownUid(key) ? readAnyGame(ownUid(key))?.rematch : onPhone.read(`${key}/rematch`));

/** @type {(key: string, rematch: string) => void} */
export function noteRematch(key, rematch) {
  const own = ownUid(key) && readAnyGame(ownUid(key));
  if (own) storeGame({ ...own, rematch });
  else onPhone.write(`${key}/rematch`, rematch);
}

/**
 * Returns a game with no family, even if it was deleted or moved.
 * @type {(uid: string) => PhoneGame | null}
 */
export function readAnyGame(uid) {
  const record = onPhone.read(GAME_KEY + uid);
  const profile = record && onPhone.read(RULES_KEY + record.rules)?.profile;
  return profile && !isFromLaterRelease(record) ? { ...record, profile } : null;
}

/** @type {(uid: string) => PhoneGame | null} */
export function readGame(uid) {
  const game = readAnyGame(uid);
  return game?.removed_at ? null : game;
}

/**
 * Keeps a game with no family as it is. Returns false if the browser would not.
 * @type {(game: PhoneGame) => boolean}
 */
export function storeGame({ profile, ...record }) {
  const key = RULES_KEY + record.rules;
  const hasRules = Boolean(onPhone.read(key)) || onPhone.write(key, { format: FORMAT, profile });
  return onPhone.write(GAME_KEY + record.uid, { ...record, format: FORMAT }) && hasRules;
}

/**
 * Lists what a slot has held, oldest first, down to what it holds now.
 * @type {(game: GameRecord, slot: string) => Version[]}
 */
export function heldBy({ entries, earlier }, slot) {
  const { version, tally, left_out } = entries[slot];
  const before = earlier?.[slot] ?? [];
  // A score that was left out as it was saved, or under release 1.1.0, is not among them yet.
  const isMissing = left_out && before.at(-1)?.version !== version - 1;
  return [...before, ...(isMissing ? [{ version: version - 1, tally: left_out }] : []), { version, tally }];
}
