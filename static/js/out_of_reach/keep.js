// While the site is in reach, keeps what a member's phone needs for when it is not.

import { copyAt, forgetSentBefore, servedKey, storeCopy } from "./family_games.js";
import { keepPages } from "./kept_pages.js";
import { fetchInTime } from "../outbox.js";
import { familyKey, onPhone } from "../storage.js";
import { copiesOf, forgetCopy, forgetOldCopies } from "./copies.js";

/**
 * What scorekeeper/on_phone/kit.py says.
 * @typedef {object} Kit
 * @property {(import("./family_games.js").Copy & {rematch: string | null})[]} games
 * @property {string[]} pages
 * @property {Record<string, string>} stand_ins
 * @property {string} stamp It changes when the pages do.
 */

/**
 * Rejects if the site is out of reach or the phone is full.
 * @param {string} family
 * @param {string} [openUid] The game on this page, whose copy stays however old it is.
 */
export async function keepFamily(family, openUid) {
  const [asked, before] = [Date.now(), copiesOf(family)];
  const reply = await fetchInTime(`/families/${family}/offline/kit/`);
  if (!reply.ok) return;
  /** @type {Kit} */
  const kit = await reply.json();

  const listed = [openUid, ...kit.games.map(({ game }) => game.uid)];
  // Of these the site had everything when it was asked, and nothing has been added since.
  const settled = before.filter(({ isWaiting }) => !isWaiting).map(({ key }) => key);
  for (const copy of copiesOf(family).filter(({ key, isWaiting }) => !isWaiting && settled.includes(key))) {
    if (!copy.url) onPhone.update(`${copy.key}/record`, (/** @type {object} */ old) => ({ ...old, superseded: true }));
    else if (!listed.includes(copy.game.uid)) forgetCopy(copy);
  }
  for (const { rematch, ...copy } of kit.games) {
    const key = servedKey(family, copy.game.uid);
    if (rematch && !onPhone.read(`${key}/rematch`)) onPhone.write(`${key}/rematch`, rematch);
    // The open page keeps its own game up to date.
    if (copy.game.uid === openUid && copyAt(key)) continue;
    storeCopy(key, copy);
    forgetSentBefore(key, asked);
  }
  forgetOldCopies(family);
  await keepItsPages(familyKey(family), kit);
}

/** @type {(name: string, kit: Kit) => Promise<void>} */
async function keepItsPages(name, { pages, stand_ins: standIns, stamp }) {
  const kept = await Promise.all(["/", ...pages].map((url) => caches.match(url, { ignoreVary: true })));
  // Another family's pages, or a guest's game, may have taken the start since.
  const hasAll = kept.every(Boolean) && kept[0]?.url.endsWith(standIns["/"]);
  if (hasAll && onPhone.read(`${name}kept`) === stamp) return;
  await keepPages(name, pages, standIns);
  onPhone.write(`${name}kept`, stamp);
}
