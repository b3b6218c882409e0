// The pieces that the board, the big board and the game's options are drawn from.

import { formatNumber } from "../engine/words.js";
import { html, nothing } from "../shared/html.js";

/** @import { Board } from "../engine/board.js" */
/** @import { NamedSide } from "../engine/loaded_game.js" */
/** @import { State } from "./live.js" */

/**
 * What a board shows besides the game. Without the site's `State`, it is the phone's own.
 * @typedef {Partial<State> & Page} Surroundings
 * @typedef {object} Page
 * @property {string} url The game's address, which those of its forms start with.
 * @property {Record<string, string | undefined>} links A board offers only these.
 * @property {string} [csrf]
 * @property {{round: number, waiting: NamedSide[], side?: NamedSide} | null} [turn] The next score to enter.
 * @property {(side: NamedSide) => number} [roundOf] The round whose form a side's card opens.
 * @property {Element} [notices] Goes under the winner and Play again.
 * @property {unknown} [footer]
 */

// As in scorekeeper/pictures/icons.py.
export const ICONS = {
  back: "M15 4l-8 8 8 8",
  dots: "M4 12a1 1 0 102 0 1 1 0 10-2 0m7 0a1 1 0 102 0 1 1 0 10-2 0m7 0a1 1 0 102 0 1 1 0 10-2 0",
  invite: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm6 0v.1M14 20v.1m4-.1h2v-2",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
  trophy: "M7 3h10v6c0 8-10 8-10 0zm0 2H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** @type {(page: Page, round: number, side: {id: number}) => string} */
export const slotUrl = ({ url }, round, { id }) => `${url}rounds/${round}/${id}/`;

/** @type {(text: string | false | undefined, look?: string) => unknown} */
export const chip = (text, look = "") => (text ? html`<span class="chip ${look}">${text}</span> ` : "");

/**
 * A button that posts to the site. options.js makes the `change` itself when the site can't.
 * @type {(page: Page, change: string, label: string, how?: {action?: string, look?: string}) => unknown}
 */
export const postButton = ({ links, csrf = "" }, change, label, { action = links[change], look = "wide" } = {}) =>
  html`<form method="post" action=${action} data-change=${change}>
    <input type="hidden" name="csrfmiddlewaretoken" value=${csrf}><button class=${look}>${label}</button>
  </form>`;

/** @type {(board: Board, need: number | string | null) => unknown} */
const opening = ({ opens_in_words }, need) =>
  need === null
    ? ""
    : html`<p class="opening ${opens_in_words ? "in-words" : ""}">
        <span>Open with</span> <b>${typeof need === "number" ? formatNumber(need) : need}</b>
      </p>`;

/**
 * What gets read aloud at the deal.
 * @param {Board} board
 */
export const deal = (board) =>
  html`<div class="hero deal">
    ${opening(board, board.opening)}
    <div>
      <p id="starter" class="starter">${board.starter} starts</p>
      <p id="quota">${board.going_out}</p>
    </div>
  </div>`;

/** @type {(board: Board, page: Surroundings, card: Board["cards"][0]) => unknown} */
export function sideCard(board, page, card) {
  const { side, name, place } = card;
  const opensForm = card.in_play && page.may_score;
  const form = opensForm && slotUrl(page, page.roundOf?.(side) ?? board.round, side);
  return html`<section class="card side striped colour-${side.position}" data-side=${side.id}>
    ${place ? html`<b class="place ${place === 1 ? "gold" : ""}">${place}</b>` : ""}
    <div class="who">
      <h2>${form ? html`<a id="side-${side.id}" href=${form}>${name}</a>` : name}</h2>
      ${board.opening === null ? opening(board, card.opening) : ""}
      <p class="chips">
        ${card.progress ? html`<span class="chip outline" data-progress>${card.progress}</span>` : ""}
        ${chip(card.rank_label, "gold")}${chip(card.to_go, "outline")}
      </p>
    </div>
    <b class="total figure">${formatNumber(card.total)}</b>
  </section>`;
}

/**
 * The site's own way on from a game: to a rematch, a club's night or an online table.
 * @param {Surroundings} page
 */
export const onward = (page) => (page.onward ? html`<div class="stack" .innerHTML=${page.onward}></div>` : nothing);
