// Starting a game on the phone. The twin of start_game and games/rematches.py.

import { listed } from "./words.js";

/** @import { GameRecord, SeatRecord } from "./record_types.d.ts" */
/** @import { Game, Profile } from "./types.d.ts" */

/** What can't be done to a game. Its message is for the table. */
export class Refused extends Error {}

/**
 * @param {object} table
 * @param {Profile} table.profile
 * @param {string} table.rules The profile's digest.
 * @param {[name: string, side: number][]} table.seating Clockwise.
 * @param {string} [table.sitting_out]
 * @param {string | null} table.played_on
 * @param {() => string} newUid Called for the game, and then for each side.
 * @returns {GameRecord}
 */
export function newGame({ profile, rules, seating, sitting_out = "", played_on }, newUid) {
  const numbers = [...new Set(seating.map(([, side]) => side))].sort((a, b) => a - b);
  return {
    uid: newUid(),
    rules,
    profile,
    played_on,
    place: "",
    note: "",
    declared: "",
    rounds_dealt: 0,
    play_off_from: null,
    first_seat: 0,
    sitting_out,
    sides: numbers.map((_, position) => ({
      id: position + 1,
      uid: newUid(),
      position,
      first_round: 1,
      last_round: null,
      ended_with: null,
    })),
    seats: seating.map(([name, side]) => ({ name, side: numbers.indexOf(side) + 1 })),
    entries: {},
  };
}

/**
 * Starts a game with the same players and rules. Throws Refused if a retired player leaves a gap.
 * @type {(game: GameRecord, played_on: string, newUid: () => string) => GameRecord}
 */
export function rematchOf(game, played_on, newUid) {
  const [chairs, sitting_out] = nextTable(game);
  /** @type {[string, number][]} */
  const seating = chairs.map(({ name, side }) => [name, game.sides.findIndex(({ id }) => id === side)]);
  return newGame({ ...game, seating, sitting_out, played_on }, newUid);
}

/** @type {(game: GameRecord) => [chairs: SeatRecord[], sittingOut: string]} */
function nextTable({ seats, sides, sitting_out: name }) {
  const staying = seats.filter(({ side }) => sides.some((s) => s.id === side && s.last_round === null));
  const chairs = countSides(staying) < 2 ? seats : staying;
  if (!name || seats.some((seat) => seat.name === name)) return [withoutRetired(chairs), ""];
  const empty = chairs.find(({ retired }) => retired);
  if (empty)
    return [withoutRetired(chairs.map((c) => (c === empty ? { name, side: c.side } : c))), ""];
  const [leaving, ...others] = chairs;
  return [[...others, { name, side: leaving.side }], leaving.name];
}

/** @type {(seats: SeatRecord[]) => number} */
const countSides = (seats) => new Set(seats.map(({ side }) => side)).size;

/** @param {SeatRecord[]} chairs */
function withoutRetired(chairs) {
  const kept = chairs.filter(({ retired }) => !retired);
  const gone = chairs.filter(({ retired }) => retired);
  if (countSides(kept) > 1 && !gone.some(({ side }) => kept.some((seat) => seat.side === side)))
    return kept;
  const names = listed(gone.map(({ name }) => name));
  throw new Refused(`${names} ${gone.length === 1 ? "is" : "are"} retired. Who is playing?`);
}

/**
 * Returns a game as the engine scores it, and as a game file has it.
 * @param {GameRecord} game
 * @returns {Game & Required<Pick<Game, "rounds">>}
 */
export function gameFile(game) {
  const entered = Object.keys(game.entries).filter((slot) => game.entries[slot].tally);
  const length = Math.max(
    game.rounds_dealt,
    ...entered.map((slot) => parseInt(slot)),
    ...game.sides.flatMap(({ ended_with }) => ended_with ?? []),
  );
  return {
    rules: game.profile,
    sides: game.sides.map(({ id, first_round, last_round, ended_with }) => ({
      players: game.seats.filter(({ side }) => side === id).map(({ name }) => name),
      first_round,
      last_round,
      ended_with,
    })),
    rounds: Array.from({ length }, (_, index) =>
      game.sides.map(({ id }) => game.entries[`${index + 1}/${id}`]?.tally ?? null),
    ),
    status: game.declared || null,
    play_off_from: game.play_off_from,
  };
}
