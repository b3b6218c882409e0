// Each side's name and total, in a list of games. Its markup is in games/_side_row.html.

import { formatNumber } from "../engine/words.js";
import { copyOf, part } from "./page_parts.js";

/** @import { Board } from "../engine/board.js" */

/**
 * Returns a row for each side: in the board's order, but with those who left at the end.
 * @param {Board} board
 */
export function sideRows({ cards, hasLeft, result, scoreboard }) {
  const inOrder = [...cards].sort((one, other) => Number(hasLeft(one.side)) - Number(hasLeft(other.side)));
  return inOrder.map(({ side, name, total }) => {
    const row = copyOf("#game-side");
    row.classList.add(`colour-${side.position}`);
    part(".name", row).textContent = hasLeft(side) ? `${name} (left)` : name;
    part(".figure", row).textContent = formatNumber(total);
    if (!result || !scoreboard.winners.includes(side.index)) part(".chip", row).remove();
    return row;
  });
}
