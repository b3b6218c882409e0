// One side's name and total, in a list of games. Its markup is in games/_side_row.html.

import { formatNumber } from "../engine/words.js";
import { copyOf, part } from "./page_parts.js";

/** @type {(side: {name: string, total: number, won: boolean}, colour: number) => HTMLElement} */
export function sideRow({ name, total, won }, colour) {
  const row = copyOf("#game-side");
  row.classList.add(`colour-${colour}`);
  part(".name", row).textContent = name;
  part(".figure", row).textContent = formatNumber(total);
  if (!won) part(".chip", row).remove();
  return row;
}
