// Writes the file of a phone's games, described in docs/formats.md.

import { versionsOf } from "./versions.js";

/** @import { PhoneGame } from "../store/records.js" */

export const KIND = "handfoot games";
export const FILE_FORMAT = 1;

/** @param {PhoneGame[]} games The oldest first. */
export function gamesAsText(games) {
  const profiles = new Map(games.map(({ rules, profile }) => [rules, profile]));
  const digests = [...profiles.keys()];
  return JSON.stringify({
    kind: KIND,
    format: FILE_FORMAT,
    rules: [...profiles.values()],
    games: games.map((game) => exported(game, digests.indexOf(game.rules))),
  });
}

/** @type {(game: PhoneGame, rules: number) => object} */
function exported(game, rules) {
  const indexOf = (/** @type {number} */ id) => game.sides.findIndex((side) => side.id === id);
  const entries = Object.keys(game.entries).flatMap((slot) => {
    const [round, side] = slot.split("/").map(Number);
    const entry = { round, side: indexOf(side), rules, at: game.updated_at };
    return versionsOf(game, slot).map(({ version, tally }) => ({ ...entry, version, counted: tally }));
  });
  return {
    uid: game.uid,
    rules,
    date: game.played_on,
    place: game.place,
    note: game.note,
    declared: game.declared || null,
    rounds_dealt: game.rounds_dealt,
    play_off_from: game.play_off_from,
    first_seat: game.first_seat,
    sitting_out: game.sitting_out || null,
    rematch: game.rematch,
    created_at: game.created_at,
    updated_at: game.updated_at,
    sides: game.sides.map(({ uid, first_round, last_round, ended_with }) => ({
      uid,
      first_round,
      last_round,
      ended_with,
    })),
    seats: game.seats.map(({ name, side }) => ({ player: name, side: indexOf(side) })),
    entries,
  };
}
