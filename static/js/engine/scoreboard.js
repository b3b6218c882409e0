// Where a game stands: totals, openings, the round in hand, and the winner.
// The twin of rules/scoreboard.py.

import { openingNeed } from "./profile.js";
import { score, sum } from "./scoring.js";

/** @import { Game, Need, Round, Scoreboard, Side, Tally } from "./types.d.ts" */

/**
 * Scores the game to its end, and then each play-off round for as long as there is a tie.
 * @param {Game} game
 * @returns {Scoreboard}
 */
export function scoreboardOf(game) {
  const { rounds = [], play_off_from: first } = game;
  if (!first || game.status === "abandoned") return scoreToTheEnd(game, rounds);
  let board = scoreToTheEnd(game, rounds.slice(0, first - 1));
  // A correction has put the end further off, so these are rounds like any other.
  if (board.current_round === first) return scoreToTheEnd(game, rounds);
  for (const tallies of rounds.slice(first - 1)) {
    if (board.winners.length > 1) board = playOff(game, board, tallies);
  }
  return board;
}

/** @type {(round: Round) => boolean} */
const isComplete = ({ waiting }) => !waiting.length;

/** @type {(round: Round) => boolean} */
const isDisputed = ({ went_out }) => went_out.length > 1;

/** @type {(tally: Tally | null) => boolean} */
export const isWhole = (tally) => Boolean(tally && !tally.partial);

/** @type {(side: Omit<Side, "players">, round: number) => boolean} */
export const plays = (side, round) => (side.first_round ?? 1) <= round && round <= staysUntil(side);

/** @type {(side: Omit<Side, "players">) => number} */
const staysUntil = (side) => side.last_round ?? Infinity;

/** @type {(game: Game) => number[]} */
const everySide = ({ sides }) => [...sides.keys()];

/** @type {(rounds: Round[], side: number) => number} */
const totalOf = (rounds, side) => sum(rounds.map(({ scores }) => scores[side]?.total ?? 0));

/** @type {(game: Game, rounds: Round[]) => number[]} */
const totalsOf = (game, rounds) => everySide(game).map((side) => totalOf(rounds, side));

/** @type {(totals: number[], among: number[]) => number[]} */
export function highest(totals, among) {
  const best = Math.max(...among.map((side) => totals[side]));
  return among.filter((side) => totals[side] === best);
}

/** @type {(game: Game, played: (Tally | null)[][]) => Scoreboard} */
function scoreToTheEnd(game, played) {
  /** @type {Round[]} */
  const rounds = [];
  for (const tallies of played) rounds.push(scoreRound(game, rounds, tallies, []));
  const lastBegun = rounds.filter(({ tallies }) => tallies.some(Boolean)).pop()?.number ?? 1;
  const lastComplete = rounds.filter(isComplete).pop()?.number ?? 0;

  if (game.status === "ended") {
    const awaited = rounds.find(({ number, waiting }) =>
      waiting.some((side) => game.sides[side].ended_with?.includes(number)),
    );
    return standing(game, rounds, contendersIn(game, lastBegun), awaited?.number ?? null, !awaited);
  }
  if (game.status !== "playing" && lastComplete === rounds.length && endReached(game, rounds)) {
    const gap = rounds.find((round) => !isComplete(round));
    const finished = !(game.status || gap || rounds.some(isDisputed));
    return standing(game, rounds, contendersIn(game, lastBegun), gap?.number ?? null, finished);
  }
  const current = lastComplete + 1;
  return standing(game, rounds, contendersIn(game, current), current, false);
}

/** @type {(game: Game, before: Scoreboard, tallies: (Tally | null)[]) => Scoreboard} */
function playOff(game, { rounds, winners: tied }, tallies) {
  const counting = tallies.map((tally, side) => (tied.includes(side) ? tally : null));
  const round = scoreRound(game, rounds, counting, tied);
  const current = isComplete(round) ? null : round.number;
  return standing(game, [...rounds, round], tied, current, !current && !isDisputed(round));
}

/**
 * @param {Game} game
 * @param {Round[]} rounds
 * @param {number[]} contenders
 * @param {number | null} current
 * @param {boolean} finished
 * @returns {Scoreboard}
 */
function standing(game, rounds, contenders, current, finished) {
  const totals = totalsOf(game, rounds);
  const earlier = current ? rounds.slice(0, current - 1) : rounds;
  return {
    rounds,
    totals,
    settled_totals: totalsOf(game, rounds.filter(isComplete)),
    current_round: current,
    next_opening: finished ? null : openingsAfter(game, earlier),
    contenders,
    finished,
    winners: finished ? highest(totals, contenders) : [],
  };
}

/** @type {(game: Game, earlier: Round[], tallies: (Tally | null)[], tied: number[]) => Round} */
function scoreRound(game, earlier, tallies, tied) {
  const number = earlier.length + 1;
  const sides = everySide(game);
  const scores = tallies.map((tally) => tally && score(game.rules, tally, number));
  const playing = tied.length ? tied : sides.filter((side) => plays(game.sides[side], number));
  return {
    number,
    tallies,
    scores,
    openings: openingsAfter(game, earlier),
    running_totals: sides.map((side) => totalOf(earlier, side) + (scores[side]?.total ?? 0)),
    waiting: playing.filter((side) => !isWhole(tallies[side])),
    went_out: sides.filter((side) => tallies[side]?.went_out),
    play_off: tied,
  };
}

/**
 * Returns what each side needs in the round after these, going by its own whole scores.
 * @type {(game: Game, earlier: Round[]) => Need[]}
 */
export const openingsAfter = (game, earlier) =>
  everySide(game).map((side) => {
    const counted = earlier.filter(({ tallies }) => isWhole(tallies[side]));
    return openingNeed(game.rules, earlier.length + 1, totalOf(counted, side));
  });

/** @type {(game: Game, rounds: Round[]) => boolean} */
function endReached(game, rounds) {
  const { end } = game.rules;
  const totals = totalsOf(game, rounds);
  const leaders = highest(totals, contendersIn(game, rounds.length));
  if (!leaders.length || (leaders.length > 1 && end.ties === "play_on")) return false;
  return end.target ? totals[leaders[0]] >= end.target : rounds.length >= (end.rounds ?? Infinity);
}

/**
 * Lists the sides that stayed to the last, less any that had yet to join in this round.
 * @type {(game: Game, round: number) => number[]}
 */
function contendersIn(game, round) {
  const stayed = highest(game.sides.map(staysUntil), everySide(game));
  const joined = stayed.filter((side) => (game.sides[side].first_round ?? 1) <= round);
  return joined.length ? joined : stayed;
}
