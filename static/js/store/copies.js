// Lists the phone's copies of games, and drops those of a family that it has done with.

import { forgetPage } from "../out_of_reach/kept_pages.js";
import { onSite } from "../outbox/moved.js";
import { gameKeyOf, waitingItems } from "../outbox.js";
import { onPhone } from "../storage.js";
import { asItStands } from "./changes.js";
import { copyAt, keysOf } from "./records.js";

/** @import { Copy } from "./records.js" */
/** @typedef {Copy & {key: string, isWaiting: boolean}} Held */

const MOST_KEPT = 20;

/**
 * Lists them, the latest first.
 * @type {(family: string) => Held[]}
 */
export function copiesOf(family) {
  const waiting = new Set(waitingItems().map(gameKeyOf));
  return keysOf(family)
    .flatMap((key) => {
      const copy = copyAt(key);
      return copy ? { ...copy, key, isWaiting: waiting.has(key) } : [];
    })
    .sort((one, other) => other.at - one.at);
}

/**
 * Lists each game once, as it stands.
 * @type {(family: string, most?: number) => Held[]}
 */
export function gamesOf(family, most) {
  const copies = copiesOf(family).filter(({ superseded, isWaiting }) => isWaiting || !superseded);
  const begun = copies.map(({ key }) => onSite(key)?.uid);
  return copies
    .filter(({ game, url }) => !game.deleted && !(url && begun.includes(game.uid)))
    .slice(0, most)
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
