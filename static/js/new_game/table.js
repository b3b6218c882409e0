// Who sits where at a new game, going by what scorekeeper/games/phone_form.py sends.

import { listed, sideName } from "../engine/words.js";

/**
 * @typedef {{ value: string, label: string, sides: number, one_sits_out: boolean }} Split
 * @typedef {object} Table
 * @property {string} rules The value of the chosen rules.
 * @property {{ name: string, side: number }[]} seating Clockwise.
 * @property {number} sides
 * @property {string} sittingOut A name, or "".
 */

/** @type {(names: string[], split: Split | undefined, rules: string) => Table} */
export function tableOf(names, split, rules) {
  const sides = split?.sides ?? names.length;
  const playing = split?.one_sits_out ? names.slice(0, -1) : names;
  const seating = playing.map((name, place) => ({ name, side: place % sides }));
  return { rules, seating, sides, sittingOut: names[playing.length] ?? "" };
}

/** @type {(table: Table) => string[][]} */
const playersBySide = ({ seating, sides }) =>
  Array.from({ length: sides }, (_, index) =>
    seating.filter(({ side }) => side === index).map(({ name }) => name),
  );

/**
 * Says who plays whom, as in "Ann & Cy against Bo & Di".
 * @param {Table} table
 */
export function matchOf(table) {
  const sides = playersBySide(table).map(sideName);
  const alone = table.sides === table.seating.length;
  const many = alone ? "Everyone plays alone" : sides.join("; ");
  const who = table.sides === 2 ? listed(sides, "against") : many;
  if (!table.sittingOut) return who;
  return `${who}. ${table.sittingOut} sits out, and comes in at Play again`;
}

/**
 * Reseats the players at random, with other partners where there are any to be had.
 * @type {(names: string[], split: Split) => string[]}
 */
export function shuffled(names, split) {
  /** @param {string[]} order */
  const pairings = (order) =>
    playersBySide(tableOf(order, split, ""))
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
