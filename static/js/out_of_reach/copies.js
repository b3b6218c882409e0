// All the copies that a phone has of one family's games, and dropping those it has done with.

import { asItStands, copyAt } from "./family_games.js";
import { forgetPage } from "./kept_pages.js";
import { onSite } from "../outbox/moved.js";
import { waitingFor } from "../outbox.js";
import { familyKey, onPhone } from "../storage.js";

/** @import { Copy } from "./family_games.js" */
/** @typedef {Copy & {key: string, isWaiting: boolean}} Held */

const MOST_KEPT = 20;

/**
 * Lists them, the latest first.
 * @type {(family: string) => Held[]}
 */
export function copiesOf(family) {
  /** @type {string[]} */
  const records = onPhone.keysUnder(familyKey(family));
  const keys = records.flatMap((key) => key.match(/^(.*)\/record$/)?.[1] ?? []);
  return keys
    .flatMap((key) => {
      const copy = copyAt(key);
      return copy ? { ...copy, key, isWaiting: waitingFor(key).length > 0 } : [];
    })
    .sort((one, other) => other.at - one.at);
}

/**
 * Lists each game once, as it stands.
 * @type {(family: string) => Held[]}
 */
export function gamesOf(family) {
  const copies = copiesOf(family).filter(({ superseded, isWaiting }) => isWaiting || !superseded);
  const begun = copies.map(({ key }) => onSite(key)?.uid);
  return copies
    .filter(({ game, url }) => !game.deleted && !(url && begun.includes(game.uid)))
    .map((copy) => ({ ...copy, game: asItStands(copy.key, copy) }));
}

/**
 * Drops a copy and its pages, unless something waits. Its drafts stay.
 * @param {Held} copy
 */
export function forgetCopy({ key, url, isWaiting }) {
  if (isWaiting) return;
  for (const part of ["record", "sent/", "rematch", "on-site", "is-same"]) onPhone.removeUnder(`${key}/${part}`);
  if (url && globalThis.caches) for (const page of [url, `${url}rules/`]) forgetPage(page).catch(() => {});
}

/** @param {string} family */
export const forgetOldCopies = (family) => copiesOf(family).slice(MOST_KEPT).forEach(forgetCopy);
