// One game in a list that the phone draws.

import { element } from "../dom.js";
import { Board } from "../engine/board.js";
import { formatNumber, joined } from "../engine/words.js";

/** @type {(className: string, ...children: unknown[]) => HTMLElement} */
const span = (className, ...children) => element("span", { className }, ...children);

/**
 * @param {Board["game"]} game
 * @param {{href?: string, remark: string, isLatest: boolean}} shown The latest is most likely on the table.
 * @returns {HTMLElement}
 */
export function gameSummary(game, { href, remark, isLatest }) {
  const { cards, hasLeft, heading, is_open, occasion, result, scoreboard } = new Board(game);
  const inOrder = [...cards].sort((one, other) => Number(hasLeft(one.side)) - Number(hasLeft(other.side)));
  const rows = inOrder.map(({ side, name, total }) => {
    const named = element("b", { className: "name inked" }, hasLeft(side) ? `${name} (left)` : name);
    const won = result && scoreboard.winners.includes(side.index) ? span("chip gold", "Won") : "";
    const figure = element("b", { className: "figure" }, formatNumber(total));
    return span(`row spread colour-${side.position}`, span("", named, " ", won), figure);
  });
  const state = is_open ? heading : game.declared === "abandoned" ? "abandoned" : "";
  const about = span("quiet", joined([occasion, state, remark], " · "));
  const onward = isLatest ? span("button primary wide", "Continue") : "";
  return element("a", { className: "summary", ...(href && { href }) }, about, ...rows, onward);
}
