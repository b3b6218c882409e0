// Scores a game file, in a browser or under Node. Tests hold this folder equal to rules/.

import { scoreboardOf } from "./scoreboard.js";
import { readSum } from "./sums.js";

export { tallyMelds } from "./melds.js";

/** @import { Game, Tally } from "./types.d.ts" */

const NUMBERS = ["books", "bonuses", "melded", "leftover", "base", "count", "total", "adjustment"];
const FLAGS = ["went_out", "partial"];

/**
 * Returns what `handfoot score --json` prints, less its warnings.
 * @param {Game} game A game file whose `rules` is a whole profile, and whose keys are tidy.
 */
export function scoreGame(game) {
  const rounds = game.rounds?.map((tallies) => tallies.map((tally) => tally && loadTally(tally)));
  const board = scoreboardOf({ ...game, rounds });
  return {
    rounds: board.rounds.map(({ scores }) => scores.map((scored) => scored && scored.total)),
    totals: board.totals,
    next_opening: board.next_opening,
    finished: board.finished,
    winners: board.winners,
  };
}

/**
 * Reads a file's tally, in which a null is a key left out and a number may be text.
 * Throws rather than pass over what it can't read.
 * @param {Tally} written
 * @returns {Tally}
 */
function loadTally(written) {
  const given = Object.entries(written).filter(([key, value]) => value !== null && key !== "note");
  const read = given.map(([key, value]) => {
    if (NUMBERS.includes(key)) return [key, asNumbers(value)];
    if (FLAGS.includes(key) && typeof value === "boolean") return [key, value];
    throw new RangeError(`A tally can't have “${key}” as ${JSON.stringify(value)}.`);
  });
  return Object.fromEntries(read);
}

/** @type {(value: unknown) => unknown} */
function asNumbers(value) {
  if (!value || typeof value !== "object") return readSum(String(value));
  return Object.fromEntries(Object.entries(value).map(([key, count]) => [key, asNumbers(count)]));
}
