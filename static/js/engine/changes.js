// Changing a game on the phone. The twin of the actions in scorekeeper/games/ and rounds/.

import { LoadedGame } from "./loaded_game.js";
import { Refused } from "./record.js";
import { isWhole, plays } from "./scoreboard.js";

/** @import { Change, EntryRecord, GameRecord } from "./record_types.d.ts" */

/**
 * Returns the game after a change, or throws Refused. The game that it is given stays as it was.
 * A save raises its entry's version, unless it names one.
 * @param {GameRecord} game
 * @param {Change} change
 * @returns {GameRecord}
 */
export function changed(game, change) {
  switch (change.type) {
    case "save": {
      const { round, side, tally, version } = change;
      return withEntry(game, `${round}/${side}`, version === undefined ? { tally } : { tally, version });
    }
    case "end":
      return ended(game, change.drop);
    case "another_round":
      return withAnotherRound(game);
    case "abandon":
      return { ...game, declared: "abandoned" };
    case "resume":
      return resumed(game);
  }
}

/** @type {(game: GameRecord, slot: string, entry: Omit<EntryRecord, "version"> & {version?: number}) => GameRecord} */
function withEntry(game, slot, entry) {
  const version = (game.entries[slot]?.version ?? 0) + 1;
  return { ...game, entries: { ...game.entries, [slot]: { version, ...entry } } };
}

/** @type {(game: GameRecord, drop: boolean) => GameRecord} */
function ended(game, drop) {
  const { finished, rounds } = new LoadedGame(game).scoreboard;
  if (finished) return game;
  const begun = rounds.filter(({ tallies }) => tallies.some(Boolean));
  const dropped = begun.filter(({ waiting }) => drop && waiting.length);
  const counting = begun.filter((round) => !dropped.includes(round));
  if (!counting.length)
    throw new Refused("No round has been scored, so nobody can win. Abandon the game instead.");
  const disputed = counting.find(({ went_out }) => went_out.length > 1);
  if (disputed) throw new Refused(`First settle which side went out in round ${disputed.number}.`);
  // If the table carried on from there, ending must not make a play-off of those rounds.
  const carriedOn = begun.some((each) => each.number === game.play_off_from && !each.play_off.length);
  const over = endedWithout(
    { ...game, play_off_from: carriedOn ? null : game.play_off_from },
    (round) => dropped.some(({ number }) => number === round),
  );
  // An unfinished play-off is always left out, so its tie holds.
  const after = new LoadedGame(over).scoreboard;
  return after.finished ? over : endedWithout(over, (round) => round >= after.rounds.length);
}

/** @type {(game: GameRecord, isLeftOut: (round: number) => boolean) => GameRecord} */
function endedWithout(game, isLeftOut) {
  for (const [slot, { tally }] of Object.entries(game.entries)) {
    if (tally && isLeftOut(parseInt(slot))) game = withEntry(game, slot, { tally: null, left_out: tally });
  }
  const { rounds } = new LoadedGame(game).file;
  const sides = game.sides.map((side, index) => ({
    ...side,
    ended_with: rounds.flatMap((row, n) => (plays(side, n + 1) && isWhole(row[index]) ? n + 1 : [])),
  }));
  return { ...game, sides, declared: "ended", rounds_dealt: 0 };
}

/** @type {(game: GameRecord) => GameRecord} */
function withAnotherRound(game) {
  const { file, scoreboard } = new LoadedGame(game);
  if (!scoreboard.finished || game.totals_only) return game;
  const rounds_dealt = Math.max(1, ...file.rounds.map((row, n) => (row.some(Boolean) ? n + 1 : 0))) + 1;
  if (scoreboard.winners.length < 2) return { ...notEnded(game), rounds_dealt, play_off_from: null };
  const hasBegun = scoreboard.rounds.some(({ play_off }) => play_off.length);
  return { ...game, rounds_dealt, play_off_from: hasBegun ? game.play_off_from : rounds_dealt };
}

/** @type {(game: GameRecord) => GameRecord} */
const notEnded = (game) => ({
  ...game,
  declared: "",
  sides: game.sides.map((side) => ({ ...side, ended_with: null })),
});

/** @type {(game: GameRecord) => GameRecord} */
function resumed(game) {
  const isAbandoned = game.declared === "abandoned";
  if (isAbandoned && game.sides.some(({ ended_with }) => ended_with))
    return { ...game, declared: "ended" };
  if (!isAbandoned && (!game.declared || game.totals_only)) return game;
  return Object.entries(game.entries).reduce(
    (each, [slot, { left_out }]) => (left_out ? withEntry(each, slot, { tally: left_out }) : each),
    notEnded(game),
  );
}
