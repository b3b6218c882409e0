// Lists the phone's games as they stand, and drops those of a family that it has done with.

import { forgetPage } from "../out_of_reach/kept_pages.js";
import { onSite } from "../outbox/moved.js";
import { gameKeyOf, waitingFor, waitingItems } from "../outbox.js";
import { onPhone } from "../storage.js";
import { asItStands } from "./changes.js";
import { copiesOf } from "./records.js";

/** @import { Held } from "./records.js" */

const MOST_KEPT = 20;

/**
 * Lists each game once, the latest first.
 * @type {(family: string, most?: number) => Held[]}
 */
export function gamesOf(family, most) {
  const waiting = waitingItems().map(gameKeyOf);
  const copies = copiesOf(family).filter(({ key, superseded }) => !superseded || waiting.includes(key));
  const begun = copies.map(({ key }) => onSite(key)?.uid);
  return copies
    .filter(({ game, url, removed_at }) => !game.deleted && !removed_at && !(url && begun.includes(game.uid)))
    .slice(0, most)
    .map((copy) => ({ ...copy, game: asItStands(copy.key, copy) }));
}

/**
 * Drops a copy and its pages, unless something waits. Its drafts stay.
 * @param {Held} copy
 */
export function forgetCopy({ key, url }) {
  if (waitingFor(key).length) return;
  for (const part of ["record", "sent/", "rematch", "on-site", "is-same"]) onPhone.removeUnder(`${key}/${part}`);
  if (url && globalThis.caches) for (const page of [url, `${url}rules/`]) forgetPage(page).catch(() => {});
}

/** @param {string} family */
export const forgetOldCopies = (family) => copiesOf(family).slice(MOST_KEPT).forEach(forgetCopy);
