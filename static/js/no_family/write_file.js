// Writes the file of a phone's games, described in docs/formats.md.

import { download, jsonFile } from "../shared/download.js";
import { rematchUid } from "../store/records.js";
import { versionsOf } from "../store/versions.js";
import { currentGames } from "./games.js";

/** @import { Held } from "../store/records.js" */

export const KIND = "handfoot games";
export const FILE_FORMAT = 1;

/** @param {Held[]} copies The newest first. */
export const fileOf = (copies) => jsonFile("games", gamesAsText([...copies].reverse()));

export const saveFile = () => download(fileOf(currentGames()));

/** @param {Held[]} copies The oldest first. */
export function gamesAsText(copies) {
  const profiles = new Map(copies.map(({ game }) => [game.rules, game.profile]));
  const digests = [...profiles.keys()];
  return JSON.stringify({
    kind: KIND,
    format: FILE_FORMAT,
    rules: [...profiles.values()],
    games: copies.map((copy) => exported(copy, digests.indexOf(copy.game.rules))),
  });
}

/** @type {(copy: Held, rules: number) => object} */
function exported({ key, game, at, created_at }, rules) {
  const updated_at = new Date(at).toISOString();
  const indexOf = (/** @type {number} */ id) => game.sides.findIndex((side) => side.id === id);
  const entries = Object.keys(game.entries).flatMap((slot) => {
    const [round, side] = slot.split("/").map(Number);
    const entry = { round, side: indexOf(side), rules, at: updated_at };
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
    rematch: rematchUid(key),
    created_at,
    updated_at,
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
