// A game as a phone holds it: the twin of `LoadedGame`. Only tsc reads this file.

import type { Profile, Tally } from "./types.d.ts";

export interface SideRecord {
  /** The row's id, or from 1 up in a game that the phone began. */
  id: number;
  uid: string;
  position: number;
  first_round: number;
  last_round: number | null;
  ended_with: number[] | null;
}

export interface SeatRecord {
  name: string;
  /** The side's `id`. */
  side: number;
  /** The player's row and uid, and whether they have retired, if the site has said. */
  player?: number;
  uid?: string;
  retired?: boolean;
}

export interface EntryRecord {
  version: number;
  /** Null once it has been cleared. */
  tally: Tally | null;
  /** A score that is kept but doesn't count for now: see scorekeeper/games/left_out.py. */
  left_out?: Tally;
  /** True if playing on after a play-off cleared it, or made it a 0. */
  rewritten?: boolean;
  /** True if the site has a warning about it. */
  odd?: boolean;
}

export type Version = Pick<EntryRecord, "version" | "tally">;

export interface GameRecord {
  uid: string;
  /** The digest of the rules, or "" if nobody knows them. */
  rules: string;
  /** A whole profile will do. */
  profile: Profile;
  /** As in "2026-12-25". */
  played_on: string | null;
  place: string;
  note: string;
  declared: "" | "ended" | "abandoned";
  rounds_dealt: number;
  play_off_from: number | null;
  first_seat: number;
  /** The name of whoever comes in at Play again, or "". */
  sitting_out: string;
  totals_only?: boolean;
  deleted?: boolean;
  /** By position. */
  sides: SideRecord[];
  /** Clockwise. */
  seats: SeatRecord[];
  /** By slot: the round and the side's `id`, as in "2/17". */
  entries: Record<string, EntryRecord>;
  /** What slots held before, oldest first: all of it with no family, and otherwise only the last. */
  earlier?: Record<string, Version[]>;
}

/** What the table may declare. Each is the twin of an action in scorekeeper/games/actions.py. */
export type Declaration =
  | { type: "end"; drop: boolean }
  | { type: "another_round" }
  | { type: "abandon" }
  | { type: "resume" };

export type Change =
  | Declaration
  | { type: "save"; round: number; side: number; tally: Tally | null; version?: number };
