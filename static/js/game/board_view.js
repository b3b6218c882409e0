// The board, as a lit-html template of a game and its surroundings. It reads nothing from the page.

import { capital, joined, signed } from "../engine/words.js";
import { html } from "../shared/html.js";
import { deal, icon, onward, postButton, sideCard, slotUrl } from "./board_parts.js";
import { totalsChart } from "./chart.js";
import { roundsGrid } from "./grid.js";

/** @import { Board } from "../engine/board.js" */
/** @import { Surroundings } from "./board_parts.js" */
/** @typedef {(board: Board, page: Surroundings) => unknown} View */

/** @type {View} */
export function boardView(board, page) {
  const { game, cards, round } = board;
  const isWon = board.result && !game.deleted;
  return html`${header(board.heading, page)}
    ${isWon ? winner(board, page) : board.dealing ? deal(board) : ""}
    <div class="board">
      <div class="stack">
        ${page.messages?.map(message)}
        ${noWinner(board, page)}
        ${disputes(board, page)}
        ${board.warnings.map((warning) => html`<p class="notice">${warning}</p>`)}
        <div class="sides ${cards.length > 3 ? "many" : ""}">${cards.map((card) => sideCard(board, page, card))}</div>
        ${lateRounds(board, page)}
        ${round ? scoring(board, page) : board.is_open || game.deleted ? "" : ending(board, page)}
        ${page.notices}
      </div>
      <div class="stack">${roundsGrid(board, page)} ${totalsChart(board)} ${about(board, page)}</div>
    </div>
    ${page.footer}`;
}

/** @param {Surroundings} page */
export const missingView = ({ links }) =>
  html`<div class="bar"><h1 id="board-heading" tabindex="-1">No such game</h1></div>
    <div class="padded stack">
      <p class="card">This phone doesn't have that game. It may have been deleted or moved, or begun on another phone.</p>
      ${links.home ? html`<a class="button primary wide" href=${links.home}>Home</a>` : ""}
    </div>`;

/** @type {(heading: string, page: Surroundings) => unknown} */
const header = (heading, { links }) =>
  html`<div class="bar">
    ${links.home ? html`<a class="back" href=${links.home} aria-label="Home">${icon("back")}</a>` : ""}
    <h1 id="board-heading" tabindex="-1">${heading}</h1>
    <nav class="actions" aria-label="This game">
      ${links.invite ? html`<a href=${links.invite}>${icon("invite")}Invite</a>` : ""}
      ${links.print ? html`<a href=${links.print}>${icon("print")}Print</a>` : ""}
      <a id="open-options" href=${links.options}>${icon("dots")}Options</a>
    </nav>
  </div>`;

/** @param {{level: string, text: string}} said */
const message = ({ level, text }) =>
  html`<p class="notice ${level}" role=${level === "error" ? "alert" : "status"}>${text}</p>`;

/** @type {View} */
const winner = ({ result, won_by, occasion }, { links }) =>
  html`<section class="hero winner">
    <p class="confetti" aria-hidden="true"><i>♠</i><i>♦</i><i>♥</i>${icon("trophy")}<i>♣</i><i>♦</i><i>♥</i></p>
    <h2>${result}</h2>
    <p class="margin">${won_by}</p>
    ${links.records ? html`<div class="fallen" data-load=${links.records}></div>` : ""}
    <p class="quiet occasion">${occasion}</p>
  </section>`;

/** @type {View} */
function noWinner({ game }, page) {
  if (game.deleted)
    return notice(
      "This game was deleted, and counts for nothing.",
      postButton(page, "bring_back", "Bring it back", { look: "primary wide" }),
    );
  if (game.declared !== "abandoned") return "";
  const how = { action: `${page.links.resume}?only_if_abandoned`, look: "plain wide" };
  return notice(
    "This game was abandoned, so nobody won.",
    page.links.resume && postButton(page, "resume", "Carry on playing it", how),
  );
}

/** @type {(text: string, offer: unknown) => unknown} */
const notice = (text, offer) => html`<div class="notice stack tight"><p>${text}</p> ${offer || ""}</div>`;

/** @type {View} */
const disputes = ({ rounds }, page) =>
  rounds.map(({ number, claimants }) => {
    if (!claimants.length) return "";
    const buttons = claimants.map((side) =>
      postButton(page, "went_out", side.name, { action: `${slotUrl(page, number, side)}went-out/`, look: "" }),
    );
    return html`<div class="notice error stack tight" role="alert">
      <p><b>Only one side can go out.</b> Which one did in round ${number}?</p>
      ${page.may_score ? html`<div class="row">${buttons}</div>` : ""}
    </div>`;
  });

/** @type {View} */
const lateRounds = ({ late_rounds }, page) =>
  late_rounds.map(({ number, so_far, side }) =>
    notice(
      `Round ${number} is left out until every side has counted it. So far: ${so_far}.`,
      page.may_score && side && html`<a class="button wide" href=${slotUrl(page, number, side)}>Add the score for ${side.name}</a>`,
    ),
  );

/** @type {View} */
function scoring(board, page) {
  if (page.online?.is_being_dealt) return onward(page);
  const next = board.round_to_score;
  const waiting = board.waiting(next);
  if (!page.may_score || !waiting.length) return "";
  const { turn = { round: next, waiting, side: waiting[0] } } = page;
  const form = turn?.side && slotUrl(page, turn.round, turn.side);
  const names = turn?.waiting.map(({ name }) => name).join("; ");
  return html`${form ? html`<a id="score-round" class="button primary wide" href=${form}>Score round ${turn.round}</a>` : ""}
    ${names && !form ? html`<p id="waiting-for" class="card">Waiting for ${names}.</p>` : ""}
    <div class="buttons-row early" ?hidden=${!board.dealing}>
      ${form ? html`<a id="books-first" class="button" href="${form}?books">Call books first</a>` : ""}
      ${board.deal_bonuses.map((bonus) => atDeal(board, page, bonus))}
    </div>`;
}

/** @type {(board: Board, page: Surroundings, bonus: Board["deal_bonuses"][0]) => unknown} */
function atDeal({ cards }, page, { key, name, points }) {
  const buttons = cards.map(({ side, in_play }) =>
    in_play ? html`<button class="filled colour-${side.position}" value=${side.id}>${side.name}</button> ` : "",
  );
  return html`<details id="deal-${key}" class="sheet">
    <summary class="button">${capital(name)}</summary>
    <form class="stack" data-bonus=${key}>
      <h2>${capital(name)}: who gets ${signed(points)} this round?</h2>
      <div class="choices">${buttons}</div>
      <a class="button wide" href=${page.url} data-close>Cancel</a>
    </form>
  </details>`;
}

/** @type {View} */
function ending(board, page) {
  const { links } = page;
  const hasRounds = board.rounds.length > 0 && !board.game.totals_only;
  const settle = { action: `${links.another_round}?only_if_tied` };
  return html`${board.result ? sendSheet(board, page) : ""}
    <div class="buttons-row">
      ${links.play_again ? postButton(page, "play_again", "Play again") : onward(page)}
      ${hasRounds ? html`<a id="every-round" class="button" href="#rounds">Every round</a>` : ""}
    </div>
    ${links.another_round && board.tied && !board.game.totals_only
      ? postButton(page, "another_round", "Play another round to settle it", settle)
      : ""}
    ${board.result && links.certificate
      ? html`<a class="button wide" href=${links.certificate}>${icon("trophy")}Print a certificate</a>`
      : ""}`;
}

/**
 * This opens only where the phone has no share sheet. share.js adds the picture.
 * @type {View}
 */
const sendSheet = (board, { url }) =>
  html`<details id="send" class="sheet">
    <summary class="button primary wide">${icon("share")}Send to the family</summary>
    <div class="stack">
      <div class="picture" hidden></div>
      <label class="unseen" for="result-text">The result, to copy</label>
      <textarea id="result-text" rows="5" readonly .value=${board.message}></textarea>
      <div class="buttons-row">
        <a id="save-picture" class="button primary" hidden>Save picture</a>
        <button type="button" data-copy="result-text">Copy text</button>
        <a class="button" href=${url} data-close>Close</a>
      </div>
    </div>
  </details>`;

/** @type {View} */
function about({ game, occasion, profile, round }, { links, online }) {
  const where = online && `Played online${online.with_computer ? ", with the computer" : ""}`;
  const facts = [occasion || "No date", game.rules ? profile.name : "Rules not known", where];
  return html`<p class="quiet footnote">${joined(facts, " · ")}</p>
    ${game.note ? html`<p class="card game-note">${game.note}</p>` : ""}
    ${links.details && !round ? html`<a class="button wide" href=${links.details}>Change the date, place or note</a>` : ""}`;
}
