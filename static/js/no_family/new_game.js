// New game, for a game that will live on this phone.

import { rematchOf } from "../engine/record.js";
import { NO_ROOM, gameAt } from "../new_game/begin.js";
import { runNewGame } from "../new_game/form.js";
import { part } from "../shared/page_parts.js";
import { newUid, today } from "../shared/starting.js";
import { addressOf } from "./addresses.js";
import { currentGames, storeOrGiveUp } from "./games.js";
import { resultOf } from "./results.js";

/** @import { GameRecord } from "../engine/record_types.d.ts" */
/** @import { Table } from "../new_game/table.js" */

// The players of this many games are offered.
const RECENT_GAMES = 30;

/** @type {{ value: string, digest: string, profile: GameRecord["profile"] }[]} */
const offered = JSON.parse(part("#profiles").textContent ?? "");
const recent = currentGames().slice(0, RECENT_GAMES);
const last = recent.at(0);

/** @param {GameRecord} game */
function open(game) {
  const now = new Date().toISOString();
  if (!storeOrGiveUp({ ...game, created_at: now, updated_at: now })) throw new Error(NO_ROOM);
  // So that Back, from the board, doesn't lead to a form that would start another.
  location.replace(addressOf(game));
}

/** @param {Table} table */
function start(table) {
  const [rules] = offered.filter(({ value }) => value === table.rules);
  open(gameAt(table, rules));
}

/** @param {{ profile: object }} holder A game, or rules on offer. */
const nameOfRules = ({ profile }) => /** @type {{ name?: string }} */ (profile).name ?? "";

const names = recent.flatMap((game) => [...game.seats.map(({ name }) => name), game.sitting_out]);
// By name, since a new build may have changed them.
const lastRules = last && offered.find((rules) => nameOfRules(rules) === nameOfRules(last));

runNewGame({
  start,
  names: names.filter(Boolean).sort((one, other) => one.localeCompare(other)),
  rules: lastRules?.value,
  last: last && {
    sides: resultOf(last).sides.map(({ name }) => name).join(", "),
    rules: last.sitting_out ? `${last.sitting_out} comes in` : nameOfRules(last),
    playAgain: () => open(rematchOf(last, today(), newUid)),
  },
});
