// Each game's record on the phone, by the game's key. docs/formats.md says where it lies.
// A `family` is its id, or "" for games with no family.

import { familyKey, FORMAT, isFromLaterRelease, onPhone } from "../storage.js";

/**
 * @typedef {object} Copy
 * @property {import("../engine/record_types.d.ts").GameRecord} game
 * @property {number} version The site's, or 0 for a game that the phone began.
 * @property {number} at When it was last changed.
 * @property {string} [url] Its address on the site, unless the phone began it.
 * @property {string} [created_at] When a phone began it.
 * @property {string | null} [rematch] The uid of the next game, if this copy came with one.
 * @property {Record<string, string | undefined>} [players] The uids of the players, by name.
 * @property {boolean} [no_rematch] True for a club night's table, whose draw seats the next game.
 * @property {boolean} [superseded] True once the phone has the site's own copy of what it began.
 * @property {string} [removed_at] When it was deleted, or moved into a family.
 * @property {{ family: string, url: string }} [moved]
 *
 * @typedef {Copy & {key: string}} Held
 */

const NO_FAMILY = "scorer/";
// Games with no family mount up, so they share one copy of their rules.
const RULES_KEY = `${NO_FAMILY}rules/`;
// Where release 1.1.0 kept a game with no family. It stays there until it is next stored.
const OLD_PLACE = `${NO_FAMILY}game/`;

/** @type {(family: string, uid: string) => string} */
export const gameKey = (family, uid) => `${family ? familyKey(family) : NO_FAMILY}game-${uid}`;

/** @param {string} key */
export const oldKey = (key) => key.replace(gameKey("", ""), OLD_PLACE);

/** @type {(copy: any) => Copy | null} Null for a record that this page can't use. */
function withRules(copy) {
  const profile = copy?.game && (copy.game.profile ?? onPhone.readShared(RULES_KEY + copy.game.rules)?.profile);
  return profile && !isFromLaterRelease(copy) ? { ...copy, game: { ...copy.game, profile } } : null;
}

/** @param {string} key */
export function oldCopyAt(key) {
  const { format, created_at, updated_at, removed_at, moved, rematch, ...game } = onPhone.read(oldKey(key)) ?? {};
  return withRules({ format, game, version: 0, at: Date.parse(updated_at), created_at, removed_at, moved, rematch });
}

/**
 * Returns a game's copy, even if it was deleted or moved.
 * @param {string} key
 */
export const anyCopyAt = (key) => withRules(onPhone.readShared(`${key}/record`)) ?? oldCopyAt(key);

/** @param {string} key */
export function copyAt(key) {
  const copy = anyCopyAt(key);
  return copy?.removed_at ? null : copy;
}

/**
 * Lists the copies, deleted and moved ones too, the latest first.
 * @type {(family: string) => Held[]}
 */
export function copiesOf(family) {
  const keys = onPhone
    .keysUnder(family ? familyKey(family) : NO_FAMILY)
    .flatMap((key) => (key.startsWith(OLD_PLACE) ? gameKey("", key.slice(OLD_PLACE.length)) : (key.match(/^(.*)\/record$/)?.[1] ?? [])));
  return [...new Set(keys)]
    .flatMap((key) => {
      const copy = anyCopyAt(key);
      return copy ? { ...copy, key } : [];
    })
    .sort((one, other) => other.at - one.at);
}

/**
 * Returns false if the browser would not keep it. storage.js then holds it for this page.
 * @type {(key: string, copy: Copy) => boolean}
 */
export function storeCopy(key, copy) {
  if (!key.startsWith(NO_FAMILY)) return onPhone.write(`${key}/record`, { ...copy, format: FORMAT });
  const { profile, ...game } = copy.game;
  const [rulesKey, isFirst] = [RULES_KEY + game.rules, !onPhone.readShared(`${key}/record`)];
  const hasRules = Boolean(onPhone.readShared(rulesKey)) || onPhone.write(rulesKey, { format: FORMAT, profile });
  const isStored = onPhone.write(`${key}/record`, { ...copy, game, format: FORMAT }) && hasRules;
  if (isStored && isFirst) onPhone.remove(oldKey(key));
  return isStored;
}

/** @type {(key: string) => string | undefined} */
export const rematchUid = (key) => onPhone.read(`${key}/rematch`) ?? anyCopyAt(key)?.rematch ?? undefined;

/** @type {(key: string, rematch: string) => unknown} */
export const noteRematch = (key, rematch) => onPhone.write(`${key}/rematch`, rematch);
