// A family's New game with the site out of reach.

import { LoadedGame } from "../engine/loaded_game.js";
import { beginGame, keyOf, pageFor, playAgain } from "./family_games.js";
import { NO_ROOM, gameAt } from "../new_game/begin.js";
import { runNewGame } from "../new_game/form.js";
import { announceChange } from "../outbox.js";
import { part } from "../shared/page_parts.js";
import { onPhone } from "../storage.js";
import { gamesOf } from "./copies.js";

/** @import { GameRecord } from "../engine/record_types.d.ts" */

/**
 * @type {{
 *   family: string,
 *   players: Record<string, string>,
 *   rules: Record<string, {digest: string, profile: GameRecord["profile"]}>,
 * }}
 */
const { family, players, rules } = JSON.parse(part("#offered").textContent ?? "");
const games = gamesOf(family).filter(({ game, no_rematch }) => game.rules && !no_rematch);
const last = games.at(0);

/** @param {GameRecord} game */
function open(game) {
  const key = keyOf(family, game.uid);
  // What is only in memory would not outlast this page.
  if (onPhone.unstoredKeys().some((/** @type {string} */ each) => each.startsWith(key))) {
    onPhone.removeUnder(`${key}/`);
    announceChange();
    throw new Error(NO_ROOM);
  }
  // So that Back, from the board, doesn't lead to a form that would start another.
  location.replace(pageFor(family, game));
}

runNewGame({
  // Players who were added since the site was last in reach.
  names: games.flatMap(({ game, url }) => (url ? [] : game.seats.map(({ name }) => name))),
  start(table) {
    const game = gameAt(table, rules[table.rules]);
    beginGame(family, game, { players, profile: game.profile });
    open(game);
  },
  last: last && {
    sides: new LoadedGame(last.game).played.map(({ name }) => name).join(", "),
    rules: last.game.sitting_out ? `${last.game.sitting_out} comes in` : (last.game.profile.name ?? ""),
    playAgain: () => open(playAgain(family, last.key, last.game)),
  },
});
