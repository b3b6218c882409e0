// Draws the board of a phone that scores: the game as its source has it, and whose turn it is.

import { Board } from "../engine/board.js";
import { part } from "../shared/page_parts.js";
import { DECLARATIONS } from "./game_source.js";
import { pageLinks, state } from "./live.js";
import { ownSideChoice } from "./own_side.js";
import { showBoard, shown } from "./showing.js";
import { currentBoard, isServed, source } from "./source.js";
import { firstTurn, ownSide, roundInHand, roundOf } from "./turns.js";

// A tablet, which shows the board beside the form. game.css has the same query.
const beside = matchMedia("(min-width: 46rem) and (min-height: 36rem)");

/** The names of what the phone can do by itself, with addresses that lead nowhere else. */
export function ownLinks() {
  const names = [...Object.keys(DECLARATIONS), ...(source.playAgain ? ["play_again"] : [])];
  const allowed = names.filter((name) => !isServed() || pageLinks[name]);
  return Object.fromEntries(["options", ...allowed].map((name) => [name, source.url]));
}

/** @returns {import("./board_parts.js").Surroundings} */
function surroundings() {
  const { home, print, board: served } = pageLinks;
  const csrf = part("#entry [name=csrfmiddlewaretoken]")?.getAttribute("value") ?? "";
  const page = { url: source.url, may_score: true, csrf, roundOf };
  // A served page's Print is for its own game, and not for the rematch.
  if (!isServed()) return { ...page, links: { ...ownLinks(), home, print: served ? "" : print } };
  if (!source.isAhead()) return { ...state, ...page, links: pageLinks };
  // The site's messages, records and certificate are about the game as it was.
  return { ...state, ...page, messages: [], links: { ...pageLinks, records: "", certificate: "" } };
}

/** @param {Event} event */
function draw({ type }) {
  // Behind a form it can wait, but for other phones' scores, which are read aloud.
  if (part("#board-view").hidden && !beside.matches && shown !== undefined && type !== "served") return;
  const board = currentBoard();
  if (!board) return showBoard(null, surroundings());
  // A phone that scores one side with no connection goes on ahead of the others' scores.
  const round = ownSide() ? (roundInHand() ?? 0) : 0;
  const page = { ...surroundings(), turn: firstTurn(), footer: ownSideChoice(board, draw) };
  showBoard(round > board.round ? new Board(board.game, round) : board, page);
}

for (const change of ["served", "outbox", "game", "reach", "view"]) document.addEventListener(change, draw);
addEventListener("offline", draw);
beside.addEventListener("change", draw);
