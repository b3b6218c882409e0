// Makes a game of its own of what this phone scored, when the table says that there were two.

import { formValues } from "../engine/form_tally.js";
import { LoadedGame } from "../engine/loaded_game.js";
import { newGame } from "../engine/record.js";
import { onSite } from "../outbox/moved.js";
import { discard, enqueue, outboxKey, waitingFor } from "../outbox.js";
import { newUid } from "../shared/starting.js";
import { pageFor } from "../store/addresses.js";
import { NO_ROOM, allOrNone } from "../store/all_or_none.js";
import { beginGame, playersOf } from "../store/beginning.js";
import { asItStands, begunKey } from "../store/changes.js";
import { moveDrafts } from "../store/drafts.js";
import { copyAt } from "../store/records.js";

/** @import { Copy } from "../store/records.js" */

/**
 * Returns the address of the new game's page, or nothing if the phone has no room for it.
 * @param {string} key The game's that the scores wait for.
 * @param {number} parted The round in which the two differ. Both keep what they agreed on till then.
 */
export function keepApart(key, parted) {
  const family = key.replace(/^family-(\d+).*/, "$1");
  const { game, players } = /** @type {Copy} */ (copyAt(key));
  const placeOf = (/** @type {number} */ id) => game.sides.findIndex((side) => side.id === id);
  /** @type {[string, number][]} */
  const seating = game.seats.map(({ name, side }) => [name, placeOf(side)]);
  const own = newGame({ ...game, seating }, newUid);
  const [page, ownKey] = [pageFor(family, own), begunKey(family, own.uid)];
  const items = waitingFor(key).filter(({ values }) => !values.set_aside);
  const agreed = scoresUpTo(parted, key).filter(({ slot }) => !items.some((item) => item.slot === slot));

  const isStored = allOrNone(() => {
    beginGame(family, own, { players: playersOf(game, players), apartFrom: onSite(key)?.uid ?? game.uid });
    for (const { slot: oldSlot, round, step, values, title, summary } of [...agreed, ...items]) {
      const slot = oldSlot && `${round}/${placeOf(Number(oldSlot.split("/")[1])) + 1}`;
      enqueue({
        ...{ slot, round, step, title, summary, trouble: "unreachable" },
        key: outboxKey(ownKey, slot ?? step.uid),
        url: page + (slot ? `rounds/${slot}/` : "declare/"),
        values: { ...values, game_uid: own.uid },
      });
    }
  });
  if (!isStored) return void alert(NO_ROOM);
  for (const item of items) discard(item.key);
  moveDrafts(key, ownKey, (id) => placeOf(id) + 1);
  return page;
}

/**
 * Lists the scores on the phone's board up to a round, as the outbox would hold them.
 * @type {(lastRound: number, key: string) => Record<string, any>[]}
 */
function scoresUpTo(lastRound, key) {
  const { game, file, sides } = new LoadedGame(asItStands(key, /** @type {Copy} */ (copyAt(key))));
  return file.rounds.slice(0, lastRound).flatMap((tallies, index) =>
    sides.flatMap((side) => {
      const [tally, round] = [tallies[side.index], index + 1];
      if (!tally) return [];
      const partial = tally.partial ? "on" : "";
      const values = { ...formValues(game.profile, tally), partial, version: "0", rules: game.rules };
      return { slot: `${round}/${side.id}`, round, values, title: `${side.name}, round ${round}`, summary: "Copied" };
    }),
  );
}
