// The games that live on this phone, with no family. Their keys are in docs/formats.md.

import { FORMAT, isFromLaterRelease, onPhone } from "../storage.js";

/** @import { GameRecord } from "../engine/record_types.d.ts" */
/**
 * @typedef {Pick<GameRecord["entries"][string], "version" | "tally">} Version
 *
 * @typedef {object} Kept
 * @property {Record<string, Version[]>} [earlier] What each slot held before, oldest first.
 * @property {string} created_at
 * @property {string} updated_at
 * @property {string} [removed_at] When it was deleted, or moved into a family.
 * @property {string} [rematch] The uid of the game that Play again started.
 * @property {{ family: string, url: string }} [moved]
 * @typedef {GameRecord & Kept} PhoneGame
 */

export const GAME_KEY = "scorer/game/";
// Many games share one copy of their rules.
export const RULES_KEY = "scorer/rules/";

/**
 * Returns a game even if it was deleted or moved.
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
 * Keeps a game as it is. Returns false if the browser would not.
 * @type {(game: PhoneGame) => boolean}
 */
export function storeGame({ profile, ...record }) {
  const key = RULES_KEY + record.rules;
  const hasRules = Boolean(onPhone.read(key)) || onPhone.write(key, { format: FORMAT, profile });
  return onPhone.write(GAME_KEY + record.uid, { ...record, format: FORMAT }) && hasRules;
}

/**
 * Lists what a slot has held, oldest first, down to what it holds now.
 * @type {(game: PhoneGame, slot: string) => Version[]}
 */
export function heldBy({ entries, earlier }, slot) {
  const { version, tally, left_out } = entries[slot];
  const before = earlier?.[slot] ?? [];
  // A score that was left out as it was saved, or under release 1.1.0, is not among them yet.
  const isMissing = left_out && before.at(-1)?.version !== version - 1;
  return [...before, ...(isMissing ? [{ version: version - 1, tally: left_out }] : []), { version, tally }];
}

/**
 * Keeps a game that was just started or changed. Returns false if the browser would not.
 * @type {(game: GameRecord) => boolean}
 */
export function writeGame(game) {
  const now = new Date().toISOString();
  /** @type {PhoneGame | null} */
  const before = onPhone.read(GAME_KEY + game.uid);
  // They show which of two copies of the game has the later score.
  const earlier = { ...before?.earlier };
  for (const [slot, { version }] of Object.entries(before?.entries ?? {})) {
    if (before && game.entries[slot]?.version > version) earlier[slot] = heldBy(before, slot);
  }
  return storeGame({ ...game, earlier, created_at: before?.created_at ?? now, updated_at: now });
}
