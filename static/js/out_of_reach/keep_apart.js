// Makes a game of its own from all that waits for a game, when the table says that they are two.

import { newGame } from "../engine/record.js";
import { beginGame, copyAt, keyOf, pageFor } from "./family_games.js";
import { onSite } from "../outbox/moved.js";
import { NO_ROOM } from "../new_game/begin.js";
import { discard, enqueue, outboxKey, waitingFor } from "../outbox.js";
import { newUid } from "../shared/starting.js";
import { onPhone } from "../storage.js";

/** @import { Copy } from "./family_games.js" */

/**
 * Returns the address of the new game's page, or nothing if the phone has no room for it.
 * @param {string} key The game's that the scores wait for.
 */
export function keepApart(key) {
  const family = key.replace(/^family-(\d+).*/, "$1");
  const { game, players } = /** @type {Copy} */ (copyAt(key));
  const placeOf = (/** @type {number} */ id) => game.sides.findIndex((side) => side.id === id);
  /** @type {[string, number][]} */
  const seating = game.seats.map(({ name, side }) => [name, placeOf(side)]);
  const own = newGame({ ...game, seating }, newUid);
  const seated = Object.fromEntries(game.seats.flatMap(({ name, uid }) => (uid ? [[name, uid]] : [])));
  beginGame(family, own, { players: { ...players, ...seated }, apartFrom: onSite(key)?.uid ?? game.uid });

  const [page, ownKey] = [pageFor(family, own), keyOf(family, own.uid)];
  const items = waitingFor(key).filter(({ values }) => !values.set_aside);
  for (const { slot: oldSlot, round, step, values, title, summary } of items) {
    const slot = oldSlot && `${round}/${placeOf(Number(oldSlot.split("/")[1])) + 1}`;
    enqueue({
      ...{ slot, round, step, title, summary, trouble: "unreachable" },
      key: outboxKey(ownKey, slot ?? step.uid),
      url: page + (slot ? `rounds/${slot}/` : "declare/"),
      values: { ...values, game_uid: own.uid },
    });
  }
  if (onPhone.unstoredKeys().some((/** @type {string} */ each) => each.startsWith(ownKey))) {
    onPhone.removeUnder(`${ownKey}/`);
    return void alert(NO_ROOM);
  }
  for (const item of items) discard(item.key);
  return page;
}
