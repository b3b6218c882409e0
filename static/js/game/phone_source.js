// A game that lives only on this phone.

import { changed } from "../engine/changes.js";
import { LoadedGame } from "../engine/loaded_game.js";
import { rematchOf } from "../engine/record.js";
import { readTally } from "../engine/tally_form.js";
import { readGame, writeGame } from "../no_family/phone_games.js";
import { newUid, today } from "../shared/starting.js";

/** @import { GameRecord } from "../engine/record_types.d.ts" */

export const CHANGED_IN_ANOTHER_TAB =
  '<p class="notice error" role="alert"><b>Not saved yet.</b> This score was changed in another tab after you began. Save again to use this one.</p>';

/** @param {GameRecord} game */
function keep(game) {
  // If the browser refuses, storage.js holds the game for this page and the user is told.
  writeGame(game);
  document.dispatchEvent(new Event("game"));
}

/**
 * Each change starts from what is stored now, which another tab may have changed.
 * @param {string} uid
 * @returns {import("./types.d.ts").GameSource}
 */
export function phoneSource(uid) {
  const stored = () => /** @type {GameRecord & {rematch?: string}} */ (readGame(uid));
  return {
    key: `scorer/game-${uid}`,
    url: `#${uid}/`,
    game: stored,
    isAhead: () => true,
    async save(round, side, values) {
      const game = stored();
      const version = game.entries[`${round}/${side.id}`]?.version ?? 0;
      if (version !== Number(values.version)) return { saved: false, version, html: CHANGED_IN_ANOTHER_TAB, invalid: [] };
      const { tally } = readTally(game.profile, values);
      keep(changed(game, { type: "save", round, side: side.id, tally }));
      return { saved: true };
    },
    declarations: ["end", "another_round", "abandon", "resume"],
    declare: (declaration) => keep(changed(stored(), declaration)),
    playAgain() {
      const game = stored();
      // After Back, or in a second tab, Play again leads to the game that is under way.
      const begun = readGame(game.rematch ?? "");
      if (begun && new LoadedGame(begun).is_open) return `#${begun.uid}/`;
      const rematch = rematchOf(game, today(), newUid);
      keep(rematch);
      keep(Object.assign(game, { rematch: rematch.uid }));
      return `#${rematch.uid}/`;
    },
  };
}
