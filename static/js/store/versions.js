// All that each slot of a game with no family has held. It shows which of two copies has the later score.

/** @import { GameRecord, Version } from "../engine/record_types.d.ts" */
/** @import { Copy as History } from "../engine/same_game.js" */

/**
 * Lists what a slot has held, oldest first, down to what it holds now.
 * @type {(game: GameRecord, slot: string) => Version[]}
 */
function heldBy({ entries, earlier }, slot) {
  const { version, tally, left_out } = entries[slot];
  const before = earlier?.[slot] ?? [];
  // A score that was left out as it was saved is not among them yet.
  const isMissing = left_out && before.at(-1)?.version !== version - 1;
  return [...before, ...(isMissing ? [{ version: version - 1, tally: left_out }] : []), { version, tally }];
}

/**
 * Returns a game that has just changed, with what it held before among its earlier versions.
 * @type {(game: GameRecord, before: GameRecord) => GameRecord}
 */
export function withEarlier(game, before) {
  const earlier = { ...before.earlier };
  for (const [slot, { version }] of Object.entries(before.entries)) {
    if (game.entries[slot].version > version) earlier[slot] = heldBy(before, slot);
  }
  return { ...game, earlier };
}

/**
 * Lists a slot's versions, oldest first. In an ended game, a last clearing that directly follows
 * a score is the early end's, so one made by hand is listed twice.
 * @type {(game: GameRecord, slot: string) => Version[]}
 */
export function versionsOf(game, slot) {
  const { version, tally, left_out } = game.entries[slot];
  const versions = heldBy(game, slot);
  const isClearedByHand = game.declared === "ended" && !tally && !left_out && versions.at(-2)?.tally;
  return isClearedByHand ? [...versions, { version: version + 1, tally }] : versions;
}

/**
 * Returns the parts of a record that hold these versions.
 * @type {(slots: Record<string, Version[]>, declared: string) => Pick<GameRecord, "entries" | "earlier">}
 */
export function scoresFrom(slots, declared) {
  /** @type {Required<Pick<GameRecord, "entries" | "earlier">>} */
  const { entries, earlier } = { entries: {}, earlier: {} };
  for (const [slot, versions] of Object.entries(slots)) {
    const last = versions[versions.length - 1];
    const left_out = !last.tally && declared === "ended" && versions.at(-2)?.tally;
    entries[slot] = { ...last, ...(left_out && { left_out }) };
    if (versions.length > 1) earlier[slot] = versions.slice(0, -1);
  }
  return { entries, earlier };
}

/** @type {(game: GameRecord) => History} */
export function historyOf(game) {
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
 * Returns the game with the scores and the ending of a history that only adds to its own.
 * @type {(game: GameRecord, history: History) => GameRecord}
 */
export function withHistory(game, { scores, ending: { ended_with, ...ending } }) {
  const slots = Object.entries(scores).map(([slot, tallies]) => {
    const own = game.entries[slot] ? versionsOf(game, slot) : [];
    const next = (own.at(-1)?.version ?? 0) + 1;
    return [slot, [...own, ...tallies.slice(own.length).map((tally, n) => ({ version: next + n, tally }))]];
  });
  const sides = game.sides.map((side, index) => ({ ...side, ended_with: ended_with[index] ?? null }));
  return { ...game, ...ending, sides, ...scoresFrom(Object.fromEntries(slots), ending.declared) };
}
