// Changing a game on the phone. The twin of the actions in scorekeeper/games/ and rounds/.

import { LoadedGame } from "./loaded_game.js";
import { gameFile, Refused } from "./record.js";
import { isWhole, plays } from "./scoreboard.js";

/** @import { Change, EntryRecord, GameRecord } from "./record_types.d.ts" */
/** @import { Scoreboard, Tally } from "./types.d.ts" */

const SAT_OUT = { total: 0, note: "Sat out the play-off" };

/**
 * Returns the game after a change, or throws Refused. The game that it is given stays as it was.
 * A save raises its entry's version, unless it names one.
 * @param {GameRecord} game
 * @param {Change} change
 * @returns {GameRecord}
 */
export function changed(game, change) {
  switch (change.type) {
    case "save":
      return withEndMoved(game, withScore(game, change));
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

/**
 * Saves a score, and leaves it out if it may not count yet, as `write_score` does.
 * @type {(game: GameRecord, save: Extract<Change, {type: "save"}>) => GameRecord}
 */
function withScore(game, { round, side, tally, version }) {
  const [slot, named] = [`${round}/${side}`, version === undefined ? {} : { version }];
  const saved = withEntry(game, slot, { tally, ...named });
  if (!tally) return saved;
  const leftOut = () => withEntry(saved, slot, { tally: null, left_out: tally, ...named });
  // Scoring the whole game is slow, and only one that was ended has late rounds.
  const loaded = game.sides.some(({ ended_with }) => ended_with) && new LoadedGame(game);
  if (!loaded || !loaded.isLate(round)) return hasLeftUnfinished(game, slot, tally) ? leftOut() : saved;
  const missing = loaded.stillToCount(round);
  if (!isWhole(tally) || missing.length !== 1 || missing[0].id !== side) return leftOut();
  const sides = game.sides.map((each) =>
    plays(each, round) ? { ...each, ended_with: [...(each.ended_with ?? []), round].sort((a, b) => a - b) } : each,
  );
  return { ...putBack(saved, (number) => number === round), sides };
}

/** @type {(game: GameRecord, slot: string, tally: Tally) => boolean} */
function hasLeftUnfinished({ sides }, slot, { partial }) {
  const [round, side] = slot.split("/").map(Number);
  return Boolean(partial) && (sides.find(({ id }) => id === side)?.last_round ?? round) < round;
}

/** @type {(game: GameRecord, isWanted: (round: number) => boolean) => GameRecord} */
function putBack(game, isWanted) {
  for (const [slot, { left_out: tally }] of Object.entries(game.entries)) {
    if (tally && isWanted(parseInt(slot)) && !hasLeftUnfinished(game, slot, tally))
      game = withEntry(game, slot, { tally });
  }
  return game;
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
  const { scoreboard } = new LoadedGame(game);
  if (!scoreboard.finished || game.totals_only) return game;
  const isTied = scoreboard.winners.length > 1;
  if (!isTied) game = notEnded(madeOrdinary(game, scoreboard));
  const scored = Object.entries(game.entries).map(([slot, { tally }]) => (tally ? parseInt(slot) : 0));
  const rounds_dealt = Math.max(1, ...scored) + 1;
  if (!isTied) return { ...game, rounds_dealt };
  const hasBegun = scoreboard.rounds.some(({ play_off }) => play_off.length);
  return { ...game, rounds_dealt, play_off_from: hasBegun ? game.play_off_from : rounds_dealt };
}

/**
 * Returns the play-off's first round, if the game now goes on past it for the whole table.
 * @param {GameRecord} game
 */
function overtakenRound(game) {
  const round = game.play_off_from && new LoadedGame(game).scoreboard.rounds[game.play_off_from - 1];
  return round && !round.play_off.length ? round : null;
}

/**
 * If a save moves the game's end past a play-off, fills in the sides that sat it out. See `end_may_move`.
 * @type {(before: GameRecord, after: GameRecord) => GameRecord}
 */
function withEndMoved(before, after) {
  const round = overtakenRound(after);
  const wasSatOut = round?.waiting.length && round.tallies.filter(isWhole).length > 1;
  return wasSatOut && !overtakenRound(before) ? madeOrdinary(after, new LoadedGame(before).scoreboard) : after;
}

/**
 * Turns a play-off into rounds like any other, with the totals of `before`. See games/play_offs.py.
 * @type {(game: GameRecord, before: Scoreboard) => GameRecord}
 */
function madeOrdinary(game, before) {
  if (!game.play_off_from) return game;
  const { rounds } = gameFile(game);
  for (let number = game.play_off_from; number <= rounds.length; number++) {
    const round = before.rounds[number - 1];
    for (const [index, side] of game.sides.entries()) {
      if (round?.tallies[index]) continue;
      const slot = `${number}/${side.id}`;
      if (round && !round.waiting.length && plays(side, number))
        game = withEntry(game, slot, { tally: SAT_OUT, rewritten: true });
      else if (rounds[number - 1][index]) game = withEntry(game, slot, { tally: null, rewritten: true });
    }
  }
  return { ...game, play_off_from: null, rounds_dealt: Math.min(game.rounds_dealt, before.rounds.length) };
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
  let open = notEnded(game);
  // With its end further off, the game has no tie left for a play-off to settle.
  if (!isAbandoned && overtakenRound(open)) open = madeOrdinary(open, new LoadedGame(game).scoreboard);
  return putBack(open, () => true);
}
