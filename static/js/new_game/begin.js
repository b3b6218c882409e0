// What the scorer's New game and a family's have in common, once the table is set.

import { newGame } from "../engine/record.js";
import { newUid, today } from "../shared/starting.js";

/** @import { GameRecord } from "../engine/record_types.d.ts" */
/** @import { Table } from "./table.js" */

export const NO_ROOM =
  "This browser's storage is full or turned off, so the game would be lost. " +
  "Make room on the phone, or leave private browsing.";

/** @type {(table: Table, rules: {digest: string, profile: GameRecord["profile"]}) => GameRecord} */
export function gameAt({ seating, sittingOut }, { digest, profile }) {
  /** @type {[string, number][]} */
  const seats = seating.map(({ name, side }) => [name, side]);
  const table = { profile, rules: digest, seating: seats, sitting_out: sittingOut };
  return newGame({ ...table, played_on: today() }, newUid);
}
