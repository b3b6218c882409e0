// What the games on this phone come to.

import { LoadedGame } from "../engine/loaded_game.js";
import { listed } from "../engine/words.js";
import { keyOf } from "../shared/names.js";

/** @param {LoadedGame["game"]} game */
export function matchOf(game) {
  const names = new LoadedGame(game).sides.map(({ name }) => name);
  return names.length === 2 ? listed(names, "against") : names.join(", ");
}

/**
 * Counts finished games only, and a shared win as a win for each. The most wins come first.
 * @param {LoadedGame[]} games The newest first, whose spelling of a name is the one shown.
 */
export function winsByPlayer(games) {
  /** @type {Map<string, { name: string, games: number, wins: number }>} */
  const careers = new Map();
  for (const { sides, scoreboard } of games.filter((game) => game.scoreboard.finished)) {
    for (const [index, { players }] of sides.entries()) {
      for (const name of players) {
        const career = careers.get(keyOf(name)) ?? { name, games: 0, wins: 0 };
        career.games += 1;
        career.wins += Number(scoreboard.winners.includes(index));
        careers.set(keyOf(name), career);
      }
    }
  }
  return [...careers.values()].sort((a, b) => b.wins - a.wins || a.games - b.games || a.name.localeCompare(b.name));
}
