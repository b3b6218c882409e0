// Draws the players round New game's table, as templates/games/_chairs.html does.

import { element } from "../dom.js";

/** @import { Table } from "./table.js" */

const LONG_NAME = 8;

/**
 * @param {Table} table
 * @param {Record<string, number>} edges How many sit along each edge, clockwise.
 * @param {string} decks
 * @param {string} remark
 * @returns {HTMLElement[]}
 */
export function drawChairs({ seating, sides }, edges, decks, remark) {
  const chairs = seating.map(({ name, side }) => {
    const className = `chair filled colour-${side}${[...name].length > LONG_NAME ? " long" : ""}`;
    const chair = element("b", { className }, element("span", { className: "clamped" }, name));
    // Too many partners to tell by who sits opposite.
    if (seating.length > Math.max(4, sides)) chair.dataset.sideNumber = side + 1;
    return chair;
  });
  const rows = Object.entries(edges).map(([edge, count]) =>
    element("div", { className: count > 2 ? `${edge} crowded` : edge }, ...chairs.splice(0, count)),
  );
  const said = element("b", { className: "clamped" }, remark);
  return [...rows, element("div", { className: "middle" }, decks, said)];
}
