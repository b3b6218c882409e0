// A family's game: as the site last drew it, with whatever the outbox holds for it.

import { changed } from "../engine/changes.js";
import { readTally } from "../engine/tally_form.js";
import { sideName } from "../engine/words.js";
import { discard, enqueue, markUnsent, outboxKey, send, waitingItems } from "../outbox.js";
import { familyKey } from "../storage.js";
import { isOutOfReach, refresh, state } from "./live.js";

/** @import { GameRecord } from "../engine/record_types.d.ts" */
/** @import { GameSource, Values } from "./types.d.ts" */
/** @typedef {{key: string, slot: string, values: Values, trouble?: string, version?: number}} Save */

// On poor Wi-Fi the table moves on after this long, and the save goes on trying.
const PATIENCE = 2500;
const page = /** @type {Record<string, string>} */ (document.getElementById("game")?.dataset);
/** @type {Map<string, Save>} Saves that the site has taken, but that its board may not show yet. */
const justSaved = new Map();

document.addEventListener("outbox:reply", (event) => {
  const { item, reply } = /** @type {CustomEvent} */ (event).detail;
  if (reply.saved) justSaved.set(item.key, { ...item, trouble: "", version: reply.version });
});

/**
 * @param {string} [uid] Left out for the game that the site drew this page for.
 * @returns {GameSource}
 */
export function familySource(uid) {
  const key = `${familyKey(page.family)}game-${uid ?? page.uid}`;
  const url = uid ? `#${uid}/` : (page.url ?? "#");
  /** @type {() => GameRecord | null} */
  const base = () => (uid ? null : (/** @type {any} */ (state).game ?? null));

  /** @type {(game: GameRecord) => Save[]} A score that the site has refused doesn't count. */
  const savesFor = ({ entries }) =>
    [...justSaved.values(), ...waitingItems()].filter(
      (save) =>
        save.key === outboxKey(key, save.slot) &&
        save.trouble !== "asks" &&
        (save.version ?? Infinity) > (entries[save.slot]?.version ?? 0),
    );

  return {
    key,
    url,
    game() {
      const game = base();
      return game && savesFor(game).reduce(withSave, game);
    },
    isAhead() {
      const game = base();
      return !game || savesFor(game).length > 0;
    },
    async save(round, side, values, summary) {
      const slot = `${round}/${side.id}`;
      const players = base()?.seats.filter((seat) => seat.side === side.id) ?? [];
      // A score that is only for the log is not the side's score, and no later one replaces it.
      const itemKey = outboxKey(key, values.set_aside ? `${slot}/aside-${Date.now()}` : slot);
      enqueue({
        key: itemKey,
        slot,
        round,
        values: { ...values, game_uid: uid ?? page.uid, side_uid: side.uid },
        summary,
        trouble: isOutOfReach() ? "unreachable" : undefined,
        isLate: false,
        url: `${url}rounds/${slot}/`,
        title: `${sideName(players.map(({ name }) => name))}, round ${round}`,
      });
      if (values.set_aside) discard(outboxKey(key, slot));
      const sent = send(itemKey);
      if (isOutOfReach()) return null;
      const reply = await Promise.race([sent, new Promise((late) => setTimeout(late, PATIENCE, null))]);
      if (!reply) markUnsent(itemKey);
      // Only the site knows what two scores come to together.
      else if (reply.saved && values.add_to) await refresh();
      return reply;
    },
    declarations: [],
    declare() {},
  };
}

/** @type {(game: GameRecord, save: Save) => GameRecord} */
function withSave(game, { slot, values, version = game.entries[slot]?.version ?? 0 }) {
  const [round, side] = slot.split("/").map(Number);
  const { tally } = readTally(game.profile, values);
  return tally ? changed(game, { type: "save", round, side, tally, version }) : game;
}
