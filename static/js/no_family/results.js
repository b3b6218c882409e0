// What the games on this phone come to: each one's standing, and wins by player.

import { gameFile } from "../engine/record.js";
import { scoreboardOf } from "../engine/scoreboard.js";
import { listed, sideName } from "../engine/words.js";
import { keyOf } from "../shared/names.js";

/** @import { PhoneGame } from "../store/records.js" */
/** @typedef {ReturnType<typeof resultOf>} Result */

/** @param {PhoneGame} game */
export function resultOf(game) {
  const file = gameFile(game);
  const { totals, winners, finished, current_round } = scoreboardOf(file);
  const sides = file.sides.map(({ players }, index) => ({
    players,
    name: sideName(players),
    total: totals[index],
    won: winners.includes(index),
  }));
  const isUnderWay = !finished && game.declared !== "abandoned";
  const names = sides.map(({ name }) => name);
  const match = names.length === 2 ? listed(names, "against") : names.join(", ");
  return { game, sides, match, finished, isUnderWay, round: current_round };
}

/**
 * Counts finished games only, and a shared win as a win for each. The most wins come first.
 * @param {Result[]} results The newest first, whose spelling of a name is the one shown.
 */
export function winsByPlayer(results) {
  /** @type {Map<string, { name: string, games: number, wins: number }>} */
  const careers = new Map();
  for (const { players, won } of results.flatMap((each) => (each.finished ? each.sides : []))) {
    for (const name of players) {
      const career = careers.get(keyOf(name)) ?? { name, games: 0, wins: 0 };
      career.games += 1;
      career.wins += Number(won);
      careers.set(keyOf(name), career);
    }
  }
  return [...careers.values()].sort(
    (a, b) => b.wins - a.wins || a.games - b.games || a.name.localeCompare(b.name),
  );
}
