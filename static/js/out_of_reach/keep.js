// While the site is in reach, keeps what a member's phone needs for when it is not.

import { keepPages } from "./kept_pages.js";
import { ANY } from "./page_files.js";
import { fetchInTime } from "../outbox.js";
import { familyKey, onPhone } from "../storage.js";
import { forgetSentBefore } from "../store/changes.js";
import { copiesOf, forgetCopy, forgetOldCopies } from "../store/copies.js";
import { copyAt, gameKey, noteRematch, rematchUid, storeCopy } from "../store/records.js";

/**
 * What scorekeeper/on_phone/kit.py says.
 * @typedef {object} Kit
 * @property {(import("../store/records.js").Copy & {rematch: string | null})[]} games
 * @property {Record<string, string>} stamps For each page to keep. It changes when the page does.
 * @property {Record<string, string>} stand_ins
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
    const key = gameKey(family, copy.game.uid);
    if (rematch && !rematchUid(key)) noteRematch(key, rematch);
    // The open page keeps its own game up to date.
    if (copy.game.uid === openUid && copyAt(key)) continue;
    storeCopy(key, copy);
    forgetSentBefore(key, asked);
  }
  forgetOldCopies(family);
  await keepItsPages(familyKey(family), kit);
}

/** @type {(name: string, kit: Kit) => Promise<void>} */
async function keepItsPages(name, { stamps: pages, stand_ins: standIns }) {
  const stamps = onPhone.read(`${name}kept`) ?? {};
  const wanted = [];
  for (const [url, stamp] of Object.entries(pages)) {
    // Another family's pages, or a guest's game, may have taken an address since.
    const places = [url, ...Object.keys(standIns).filter((each) => standIns[each] === url)];
    const kept = await Promise.all(places.map((each) => caches.match(each, ANY)));
    if (stamps[url] !== stamp || !kept.every((page) => page?.url.endsWith(url))) wanted.push(url);
  }
  await keepPages(name, wanted, standIns);
  onPhone.write(`${name}kept`, pages);
}
