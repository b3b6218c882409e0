// Makes a game of its own from all that waits for a game, when the table says that they are two.

import { newGame } from "../engine/record.js";
import { beginGame, copyAt, keyOf, pageFor } from "../family_games.js";
import { onSite } from "../moved.js";
import { discard, enqueue, outboxKey, waitingFor } from "../outbox.js";
import { newUid } from "../starting.js";

/** @import { Copy } from "../family_games.js" */

/**
 * Returns the address of the new game's page.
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

  const page = pageFor(family, own);
  for (const { key: oldKey, slot: oldSlot, round, step, values, title, summary } of waitingFor(key)) {
    if (values.set_aside) continue;
    const slot = oldSlot && `${round}/${placeOf(Number(oldSlot.split("/")[1])) + 1}`;
    enqueue({
      ...{ slot, round, step, title, summary, trouble: "unreachable" },
      key: outboxKey(keyOf(family, own.uid), slot ?? step.uid),
      url: page + (slot ? `rounds/${slot}/` : "declare/"),
      values: { ...values, game_uid: own.uid },
    });
    discard(oldKey);
  }
  return page;
}
