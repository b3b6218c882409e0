// Draws the board on the phone: the context that games/pages.py would give games/_board.html.

import { formatNumber } from "../engine/words.js";
import { render } from "./partials.js";
import { totalsChart } from "./chart.js";
import { grids } from "./grid.js";
import { state } from "./live.js";
import { showBoard } from "./showing.js";
import { isServed, source } from "./source.js";

/** @import { Board } from "../engine/board.js" */

/** @type {Record<string, string>} */
const pageLinks = JSON.parse(document.getElementById("links")?.textContent ?? "{}");

/** @type {(round: number, side: {id: number}) => string} */
const slotUrl = (round, { id }) => `${source.url}rounds/${round}/${id}/`;

/** The names of what the phone can do by itself, with addresses that lead nowhere else. */
export function ownLinks() {
  const names = [...source.declarations, ...(source.playAgain ? ["play_again"] : [])];
  const allowed = names.filter((name) => !isServed() || pageLinks[name]);
  return Object.fromEntries(["board", "options", ...allowed].map((name) => [name, source.url]));
}

/**
 * Returns what every partial may ask of the game.
 * @param {Board | null} board
 */
export function baseContext(board) {
  const { home, print, board: served } = pageLinks;
  return {
    // A served page's Print is for its own game, and not for the rematch.
    links: isServed() ? pageLinks : { ...ownLinks(), home, print: served ? "" : print },
    game: board && {
      ...board.game,
      is_open: board.is_open,
      state: board.game.declared,
      deleted_at: board.game.deleted,
      rules_id: board.game.rules,
      // It tells a second tap on a bonus from a second bonus.
      version: /** @type {any} */ (state).version,
    },
    may_score: true,
    csrf_token: document.querySelector("#entry [name=csrfmiddlewaretoken]")?.getAttribute("value"),
  };
}

/** @param {Board | null} board */
export function drawBoard(board) {
  if (!board) {
    const nothing = { open: false, heading: "No such game", announcement: "", result: null };
    return showBoard(render("games/board/_missing.html", baseContext(null)), nothing);
  }
  const { is_open: open, heading, announcement } = board;
  const context = { ...baseContext(board), board: withLinks(board), grids: grids(board, slotUrl) };
  const result = board.result && !board.game.deleted ? resultOf(board) : null;
  showBoard(render("games/_board.html", context), { open, heading, announcement, result });
}

/** @param {Board} board */
function withLinks(board) {
  const { round, round_to_score: next } = board;
  const [first] = next ? board.waiting(next) : [];
  const late = board.late_rounds.map(({ number, so_far, side }) => ({
    number,
    so_far,
    missing: side?.name,
    entry_url: side && slotUrl(number, side),
  }));
  return Object.assign(Object.create(board, { late_rounds: { value: late } }), {
    next_entry_url: first && slotUrl(next, first),
    deal_url: `${source.url}rounds/${round}/deal/`,
    chart: totalsChart(board),
    cards: board.cards.map((card) => ({
      ...card,
      side: { ...card.side, pk: card.side.id },
      entry_url: card.in_play && slotUrl(round, card.side),
    })),
    rounds: board.rounds.map(({ number, claimants }) => ({
      number,
      claimants: claimants.map((side) => ({ ...side, went_out_url: `${slotUrl(number, side)}went-out/` })),
    })),
  });
}

/** @type {(board: Board) => import("./result_picture.js").Result} */
const resultOf = ({ result, won_by, occasion, message, cards }) => ({
  title: result,
  margin: won_by,
  occasion,
  text: message,
  sides: cards.map(({ place, name, total, progress, side }) => ({
    place,
    name,
    total: formatNumber(total),
    note: progress,
    colour: side.position,
  })),
});
