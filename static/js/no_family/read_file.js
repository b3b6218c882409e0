// Reads the file of a phone's games, described in docs/formats.md. It may be anything at all.

import { Board } from "../engine/board.js";
import { MAX_NAME_LENGTH, keyOf } from "../shared/names.js";
import { scoresFrom } from "../store/versions.js";
import { FILE_FORMAT, KIND } from "./write_file.js";

/** @import { GameRecord, Version } from "../engine/record_types.d.ts" */
/** @typedef {(value: any) => boolean} Check */

export class WrongFile extends Error {}

export const NOT_OURS = "That is not a file of games from this scorer.";
export const FROM_LATER_VERSION = "That file is from a later version of this scorer. Open it there.";
// As in rules/game_file.py.
const MAX_SIDES = 24;
const MAX_ROUNDS = 500;

/** @type {Check} */
const isObject = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
/** @type {(least: number, most: number) => Check} */
const between = (least, most) => (value) =>
  Number.isInteger(value) && least <= value && value <= most;
/** @type {(pattern: RegExp) => Check} */
const matching = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === null || value === undefined || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(shape: Record<string, Check>) => Check} */
const shaped = (shape) => (value) => isObject(value) && !faultIn(value, shape);

/**
 * Returns the first key that is wrong, missing or unknown.
 * @type {(value: any, shape: Record<string, Check>) => string | undefined}
 */
const faultIn = (value, shape) =>
  Object.keys(shape).find((key) => !shape[key](value[key])) ??
  Object.keys(value).find((key) => !Object.hasOwn(shape, key));

const isUid = matching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
const isText = matching(/^/);
const isRound = between(1, MAX_ROUNDS);
const isPoints = Number.isSafeInteger;
const isCount = between(0, Number.MAX_SAFE_INTEGER);
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
const isCounts = (value) => isObject(value) && Object.values(value).every(isCount);
/** @type {Check} */
const isCards = (value) => isCount(value) || isCounts(value);
/** @type {Check} */
const isName = (value) => isText(value) && between(1, MAX_NAME_LENGTH)([...value.trim()].length);
/** @type {Check} */
const isMoment = (value) => matching(/^\d{4}-\d\d-\d\dT/)(value) && Date.parse(value) > 0;
/** @type {Check} */
const isDay = (value) => matching(/^\d{4}-\d\d-\d\d$/)(value) && !Number.isNaN(Date.parse(value));

const isTally = shaped({
  books: optional(isCounts),
  bonuses: optional(isCounts),
  melded: optional(isCards),
  leftover: optional(isCards),
  base: optional(isPoints),
  count: optional(isPoints),
  total: optional(isPoints),
  adjustment: optional(isPoints),
  note: optional(isText),
  went_out: optional(isFlag),
  partial: optional(isFlag),
});

const isSide = shaped({
  uid: isUid,
  first_round: optional(isRound),
  last_round: optional(between(0, MAX_ROUNDS)),
  ended_with: optional(listOf(isRound)),
});

/** @type {(game: any, profiles: unknown[]) => Record<string, Check>} */
function shapeOf(game, profiles) {
  const isSideIndex = between(0, game.sides?.length - 1);
  const isSeat = shaped({ player: isName, side: isSideIndex });
  const isEntry = shaped({
    round: isRound,
    side: isSideIndex,
    version: between(1, 999_999),
    counted: (tally) => tally === null || isTally(tally),
    rules: (index) => index === game.rules,
    at: isMoment,
  });
  return {
    uid: isUid,
    rules: between(0, profiles.length - 1),
    date: optional(isDay),
    place: optional(isText),
    note: optional(isText),
    declared: optional(matching(/^(ended|abandoned)$/)),
    rounds_dealt: optional(between(0, MAX_ROUNDS + 1)),
    play_off_from: optional(between(2, MAX_ROUNDS + 1)),
    first_seat: optional(isCount),
    sitting_out: optional(isName),
    rematch: optional((uid) => isUid(uid) && uid !== game.uid),
    created_at: isMoment,
    updated_at: isMoment,
    sides: (sides) => listOf(isSide)(sides) && between(2, MAX_SIDES)(sides.length),
    seats: (seats) =>
      listOf(isSeat)(seats) &&
      kinds(seats, ({ side }) => side) === game.sides.length &&
      kinds(seats, ({ player }) => keyOf(player)) === seats.length,
    entries: optional(
      (entries) =>
        listOf(isEntry)(entries) &&
        kinds(entries, ({ round, side, version }) => `${round}/${side}/${version}`) === entries.length,
    ),
  };
}

/** @type {(items: any[], by: (item: any) => unknown) => number} */
const kinds = (items, by) => new Set(items.map(by)).size;

/**
 * Returns a file's games, each with its whole profile and no digest yet. Throws WrongFile.
 * @param {string} text
 * @returns {import("../store/records.js").Copy[]}
 */
export function gamesInText(text) {
  const file = parsed(text);
  if (file?.kind === "handfoot family") {
    throw new WrongFile("That is a whole family's export, which only a family's site imports.");
  }
  if (file?.kind !== KIND) throw new WrongFile(NOT_OURS);
  if (file.format > FILE_FORMAT) throw new WrongFile(FROM_LATER_VERSION);
  const fault = faultIn(file, {
    kind: isText,
    format: between(1, FILE_FORMAT),
    rules: listOf(isObject),
    games: listOf(isObject),
  });
  if (fault !== undefined) throw damaged(`Its “${fault}” can't be read.`);
  return /** @type {any[]} */ (file.games).map((game, index) => {
    const key = faultIn(game, shapeOf(game, file.rules));
    if (key !== undefined) throw damaged(`Game ${index + 1} has “${key}” wrong.`);
    const record = recordOf(game, file.rules[game.rules]);
    if (!canBeScored(record)) throw damaged(`Game ${index + 1} can't be scored by its rules.`);
    return { game: record, version: 0, at: Date.parse(game.updated_at), created_at: game.created_at, rematch: game.rematch };
  });
}

/** @param {string} why */
export const damaged = (why) => new WrongFile(`That file is damaged, so nothing was added. ${why}`);

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    if (text.includes('"handfoot ')) throw damaged("It was cut short, or edited.");
    throw new WrongFile(NOT_OURS);
  }
}

/** @param {GameRecord} game */
export function canBeScored(game) {
  /** @type {(counts: object | undefined, known: { key: string }[]) => boolean} */
  const areKnown = (counts, known) =>
    Object.keys(counts ?? {}).every((key) => known.some((kind) => kind.key === key));
  try {
    const { books, bonuses } = game.profile;
    const fits = [...Object.values(game.entries), ...Object.values(game.earlier ?? {}).flat()].every(
      ({ tally }) => areKnown(tally?.books, books) && areKnown(tally?.bonuses, bonuses),
    );
    return fits && new Board(game).scoreboard.totals.every(isPoints);
  } catch {
    return false;
  }
}

/** @type {(game: any, profile: GameRecord["profile"]) => GameRecord} */
function recordOf(game, profile) {
  /** @type {Record<string, Version[]>} */
  const slots = {};
  const versions = [...(game.entries ?? [])];
  versions.sort((a, b) => a.round - b.round || a.side - b.side || a.version - b.version);
  for (const { round, side, version, counted } of versions) {
    (slots[`${round}/${side + 1}`] ??= []).push({ version, tally: counted });
  }
  return {
    uid: game.uid,
    rules: "",
    profile,
    played_on: game.date ?? null,
    place: game.place ?? "",
    note: game.note ?? "",
    declared: game.declared ?? "",
    rounds_dealt: game.rounds_dealt ?? 0,
    play_off_from: game.play_off_from ?? null,
    first_seat: game.first_seat ?? 0,
    sitting_out: game.sitting_out ?? "",
    sides: /** @type {any[]} */ (game.sides).map((side, position) => ({
      id: position + 1,
      uid: side.uid,
      position,
      first_round: side.first_round ?? 1,
      last_round: side.last_round ?? null,
      ended_with: side.ended_with ?? null,
    })),
    seats: /** @type {any[]} */ (game.seats).map(({ player, side }) => ({
      name: player,
      side: side + 1,
    })),
    ...scoresFrom(slots, game.declared),
  };
}
