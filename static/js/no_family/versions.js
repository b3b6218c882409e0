// A phone's game as the list of all that each slot has held, for files and for comparing copies.

import { heldBy } from "../store/records.js";

/** @import { Copy } from "../engine/same_game.js" */
/** @import { Version } from "../engine/record_types.d.ts" */
/** @import { PhoneGame } from "../store/records.js" */

/**
 * Lists a slot's versions, oldest first. In an ended game, a last clearing that directly follows
 * a score is the early end's, so one made by hand is listed twice.
 * @type {(game: PhoneGame, slot: string) => Version[]}
 */
export function versionsOf(game, slot) {
  const { version, tally, left_out } = game.entries[slot];
  const versions = heldBy(game, slot);
  const isClearedByHand = game.declared === "ended" && !tally && !left_out && versions.at(-2)?.tally;
  return isClearedByHand ? [...versions, { version: version + 1, tally }] : versions;
}

/**
 * Returns the parts of a record that hold these versions.
 * @type {(slots: Record<string, Version[]>, declared: string) => Pick<PhoneGame, "entries" | "earlier">}
 */
export function scoresFrom(slots, declared) {
  /** @type {Required<Pick<PhoneGame, "entries" | "earlier">>} */
  const { entries, earlier } = { entries: {}, earlier: {} };
  for (const [slot, versions] of Object.entries(slots)) {
    const last = versions[versions.length - 1];
    const left_out = !last.tally && declared === "ended" && versions.at(-2)?.tally;
    entries[slot] = { ...last, ...(left_out && { left_out }) };
    if (versions.length > 1) earlier[slot] = versions.slice(0, -1);
  }
  return { entries, earlier };
}

/** @type {(game: PhoneGame) => Copy} */
export function asCopy(game) {
  const { declared, rounds_dealt, play_off_from } = game;
  const ended_with = game.sides.map((side) => side.ended_with);
  return {
    scores: Object.fromEntries(
      Object.keys(game.entries).map((slot) => [slot, versionsOf(game, slot).map(({ tally }) => tally)]),
    ),
    ending: { declared, rounds_dealt, play_off_from, ended_with: ended_with.some(Boolean) ? ended_with : [] },
  };
}

/**
 * Returns the game with the scores and the ending of a copy that only adds to its own.
 * @type {(game: PhoneGame, copy: Copy) => PhoneGame}
 */
export function withCopy(game, { scores, ending: { ended_with, ...ending } }) {
  const slots = Object.entries(scores).map(([slot, tallies]) => {
    const own = game.entries[slot] ? versionsOf(game, slot) : [];
    const next = (own.at(-1)?.version ?? 0) + 1;
    return [slot, [...own, ...tallies.slice(own.length).map((tally, n) => ({ version: next + n, tally }))]];
  });
  const sides = game.sides.map((side, index) => ({ ...side, ended_with: ended_with[index] ?? null }));
  return { ...game, ...ending, sides, ...scoresFrom(Object.fromEntries(slots), ending.declared) };
}
