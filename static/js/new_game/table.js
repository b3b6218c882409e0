// Who sits where at a new game.

import { listed, sideName } from "../engine/words.js";

/**
 * @typedef {{ value: string, label: string, sides: number, one_sits_out: boolean }} Split
 * @typedef {object} Table
 * @property {[name: string, side: number][]} seating Clockwise.
 * @property {number} sides
 * @property {string} sitting_out A name, or "".
 */

// The long edges hold this many names each, on the narrowest phone.
const ALONG_AN_EDGE = 3;

/** @type {(names: string[], split: Split | undefined) => Table} */
export function tableOf(names, split) {
  const sides = split?.sides ?? names.length;
  const playing = split?.one_sits_out ? names.slice(0, -1) : names;
  return { seating: playing.map((name, place) => [name, place % sides]), sides, sitting_out: names[playing.length] ?? "" };
}

/**
 * Returns the split with sides of the rules' size, or else the first, as `usual_split` does.
 * @type {(splits: Split[], players: number, sideSize: number) => Split | undefined}
 */
export const usualSplit = (splits, players, sideSize) =>
  splits.find(({ sides, one_sits_out }) => !one_sits_out && sides * sideSize === players) ?? splits[0];

/**
 * Spreads chairs clockwise from the near edge. With an even number, each faces another.
 * @template Chair
 * @param {Chair[]} chairs
 */
export function roundTheTable(chairs) {
  const count = chairs.length;
  const atAnEnd = count < 3 ? 0 : Math.max(1, Math.ceil(count / 2) - ALONG_AN_EDGE);
  const near = Math.max(1, Math.floor(count / 2) - atAnEnd);
  const [left, far] = [near + atAnEnd, count - atAnEnd];
  return { near: chairs.slice(0, near), left: chairs.slice(near, left), far: chairs.slice(left, far), right: chairs.slice(far) };
}

/** @type {(table: Table) => string[][]} */
const playersBySide = ({ seating, sides }) =>
  Array.from({ length: sides }, (_, index) => seating.filter(([, side]) => side === index).map(([name]) => name));

/**
 * Says who plays whom, as in "Ann & Cy against Bo & Di".
 * @param {Table} table
 */
export function matchOf(table) {
  const sides = playersBySide(table).map(sideName);
  const alone = table.sides === table.seating.length;
  const many = alone ? "Everyone plays alone" : sides.join("; ");
  const who = table.sides === 2 ? listed(sides, "against") : many;
  if (!table.sitting_out) return who;
  return `${who}. ${table.sitting_out} sits out, and comes in at Play again`;
}

/**
 * Reseats the players at random, with other partners where there are any to be had.
 * @type {(names: string[], split: Split | undefined) => string[]}
 */
export function shuffled(names, split) {
  /** @param {string[]} order */
  const pairings = (order) =>
    playersBySide(tableOf(order, split))
      .map((side) => JSON.stringify(side.sort()))
      .sort()
      .join();
  for (let tries = 0; tries < 50; tries++) {
    const drawn = names.map((name) => ({ name, lot: Math.random() }));
    const order = drawn.sort((one, other) => one.lot - other.lot).map(({ name }) => name);
    if (pairings(order) !== pairings(names)) return order;
  }
  return names;
}
