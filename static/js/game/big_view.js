// The big board, as a lit-html template, and the words that it reads aloud.

import { formatNumber, joined } from "../engine/words.js";
import { html } from "../shared/html.js";
import { deal, icon, onward, sideCard } from "./board_parts.js";

/** @import { Board } from "../engine/board.js" */
/** @import { Surroundings } from "./board_parts.js" */

/**
 * big_board.js copies the near half into the far one, when the board faces both ways.
 * @type {(board: Board, page: Surroundings, buttons?: unknown) => unknown}
 */
export const bigView = (board, page, buttons) =>
  html`<div class="big">
    <div id="far" class="half far" aria-hidden="true"></div>
    <div id="near" class="half">
      <div class="bar">
        <h1 id="board-heading" tabindex="-1">
          ${board.won_by ? icon("trophy") : ""} ${board.result || board.heading} <span>${board.won_by}</span>
        </h1>
        <nav aria-label="Big board">${buttons} <a id="close" href=${page.url}>Close</a></nav>
      </div>
      ${board.dealing ? deal(board) : ""}
      <div class="big-sides of-${board.cards.length}">${board.cards.map((card) => sideCard(board, page, card))}</div>
    </div>
    ${board.is_open ? "" : onward(page)}
  </div>`;

/**
 * Returns the totals, and then the winner or the next opening.
 * @param {Board} board
 */
export function spokenBoard(board) {
  const { cards, opening, dealing, result } = board;
  /** @param {number | string} need */
  const said = (need) => (typeof need === "number" ? formatNumber(need) : need);
  const totals = cards.map(({ name, total }) => `${name}, ${formatNumber(total)}`);
  const openings =
    opening === null
      ? cards.map((card) => card.opening !== null && `${card.name}, open with ${said(card.opening)}`)
      : [`Open with ${said(opening)}`];
  const next = dealing ? [...openings, `${board.starter} starts`] : [];
  const sentences = [...totals, joined([result, board.won_by], " ") || board.heading, ...next];
  return `${joined(sentences, ". ")}.`.replaceAll(" & ", " and ").replaceAll("−", "minus ");
}
