// Puts the board on the page, and then fires "drawn" on the document.

import { stayAwake } from "../shared/awake.js";
import { render } from "../shared/html.js";
import { part } from "../shared/page_parts.js";
import { boardView, missingView } from "./board_view.js";

/** @import { Board } from "../engine/board.js" */

let view = boardView;

/** @type {Board | null | undefined} The game as it was last drawn. Null if this phone hasn't got it. */
export let shown;

/** Takes notices that must not come between the table and its winner. */
export const boardNotices = Object.assign(document.createElement("div"), { className: "board-notices" });

/** @param {import("./board_view.js").View} other What to draw in place of the usual board. */
export function drawWith(other) {
  view = other;
}

/** @type {(board: Board | null, page: import("./board_parts.js").Surroundings) => void} */
export function showBoard(board, page) {
  const focused = document.activeElement?.closest("#board [id]:focus")?.id;
  render(board ? view(board, { ...page, notices: boardNotices }) : missingView(page), part("#board"));
  // A win puts the sides in another order.
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  document.title = document.title.replace(/^[^·]*/, `${board?.heading ?? "No such game"} `);
  const news = board?.announcement ?? "";
  if (shown !== undefined && news !== shown?.announcement) part("#announcer").textContent = news;
  shown = board;
  stayAwake(Boolean(board?.is_open), { offer: !page.may_score || view !== boardView });
  document.dispatchEvent(new Event("drawn"));
}
