// The card counter's data, as a draft keeps it. Only tsc reads this file.

import type { Counts } from "../engine/types.d.ts";

/** The cards on the table, or those left over. Each is the name of a box on the entry form. */
export type Lot = "melded" | "leftover";
export type Values = Record<string, string>;

export interface Meld {
  /** "3" to "A", "wild" or "straight". */
  rank: string;
  size: number;
  /** The rest of a wild meld is 2s, and the rest of a meld of threes is black. */
  twos: number;
  jokers: number;
  reds: number;
  /** A straight's lowest card, as a place among the natural cards. */
  low: number;
  /** The key of the kind of book that the user chose, or "" for none. */
  kind?: string;
}

export interface List {
  lot: Lot;
  /** The keys that are showing for the table: ranks, rarer melds, or single cards. */
  pad: "ranks" | "more" | "cards";
  melds: Meld[];
  /** Cards that are in no meld, by card or by group. */
  piles: Record<Lot, Counts>;
  /** The place of the meld that is being changed, or the card of such a pile. */
  chosen: number | string | null;
  /** The form's values for each lot before the list took their place, and as the list last left them. */
  before: Record<Lot, Values>;
  written: Partial<Record<Lot, Values>>;
}

export interface Key {
  label: string;
  /** What a screen reader says, where the label is not enough. */
  name?: string;
  /** The card that it is drawn as. */
  card?: string;
  isChosen?: boolean;
  /** The list once it is tapped, or null if it can't be. */
  next: List | null;
}

export interface KeyGroup {
  id: string;
  title: string;
  keys: Key[];
}

/** What release 1.1.0's counter left in a draft. */
export interface OldCount {
  name: Lot;
  rows: [key: string, count: number][];
}
