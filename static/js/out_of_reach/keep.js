// While the site is in reach, keeps what a member's phone needs for when it is not.

import { keepPages } from "./kept_pages.js";
import { ANY } from "./page_files.js";
import { fetchInTime, waitingFor } from "../outbox.js";
import { familyKey, onPhone } from "../storage.js";
import { takeSitesCopy } from "../store/changes.js";
import { forgetCopy, forgetOldCopies } from "../store/copies.js";
import { copiesOf, copyAt, gameKey, noteRematch, rematchUid, storeCopy } from "../store/records.js";

/**
 * What scorekeeper/on_phone/kit.py says.
 * @typedef {object} Kit
 * @property {import("../store/records.js").Copy[]} games
 * @property {Record<string, string>} stamps For each page to keep. It changes when the page does.
 * @property {Record<string, string>} stand_ins
 */

/**
 * Rejects if the site is out of reach or the phone is full.
 * @param {string} family
 * @param {string} [openUid] The game on this page, whose copy stays however old it is.
 */
export async function keepFamily(family, openUid) {
  const settled = () => copiesOf(family).filter(({ key }) => !waitingFor(key).length);
  const [asked, before] = [Date.now(), settled().map(({ key }) => key)];
  const reply = await fetchInTime(`/families/${family}/offline/kit/`);
  if (!reply.ok) return;
  /** @type {Kit} */
  const kit = await reply.json();

  const listed = [openUid, ...kit.games.map(({ game }) => game.uid)];
  // Only a game with nothing waiting, before or after the request, is sure to be whole on the site.
  for (const { key, ...copy } of settled().filter((each) => before.includes(each.key))) {
    if (!copy.url) storeCopy(key, { ...copy, superseded: true });
    else if (!listed.includes(copy.game.uid)) forgetCopy({ key, ...copy });
  }
  for (const { rematch, ...copy } of kit.games) {
    const key = gameKey(family, copy.game.uid);
    if (rematch && !rematchUid(key)) noteRematch(key, rematch);
    // The open page keeps its own game up to date.
    if (copy.game.uid !== openUid || !copyAt(key)) takeSitesCopy(key, copy, asked);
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
