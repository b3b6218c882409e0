// A game's rounds, laid out to fit a phone. Two sides go across; more go down, a few rounds at a time.

import { formatNumber, joined, signed } from "../engine/words.js";
import { html } from "../shared/html.js";
import { chip, slotUrl } from "./board_parts.js";

/** @import { Board } from "../engine/board.js" */
/** @import { Score } from "../engine/types.d.ts" */
/** @typedef {Board["rounds"][0]} Row */
/** @typedef {Board["cards"][0]} Card */
/** @typedef {{text: string | number, note?: string, colour?: string}} Label */

// As many five-figure scores as fit beside a name on a phone.
const ROUNDS_ACROSS = 4;

/** @type {import("./board_view.js").View} */
export function roundsGrid({ rounds, cards, game }, page) {
  if (!rounds.length) return "";
  const corner = game.totals_only ? "" : "Round";
  const roomy = cards.length <= 2;

  /** @param {Card} card */
  const sideLabel = ({ name, side }) => ({ text: name, colour: `colour-${side.position}` });

  /** @param {Row} row */
  function roundLabel({ number, opening }) {
    if (game.totals_only) return { text: "Total" };
    return { text: number, note: typeof opening === "number" ? `open ${formatNumber(opening)}` : "" };
  }

  /**
   * Each score's link names its side and round, so a screen reader needs no headings.
   * @type {(row: Row, card: Card) => unknown} Null where the side had no part in the round.
   */
  function cellOf({ number, cells }, { side }) {
    const cell = cells.find((each) => each.side === side);
    if (!cell) return null;
    const { tally, score } = cell;
    const figure = score ? formatNumber(score.total) : "";
    const mark = !tally ? "Not yet" : tally.went_out ? "out" : tally.partial ? "so far" : "";
    const check = tally && game.entries[`${number}/${side.id}`].odd ? "Check" : "";
    const parts = roomy && score ? partsOf(score) : "";
    const spoken = `${joined([side.name, figure, mark, check, parts], " ")}, round ${number}`;
    return html`<a id="score-${number}-${side.id}" href="${slotUrl(page, number, side)}working/" aria-label=${spoken}>
      <b class=${figure.length > "12,345".length ? "long" : ""}>${figure}</b>
      ${chip(mark)}${chip(check, "red")}${parts ? html`<small>${parts}</small>` : ""}
    </a>`;
  }

  function sidesAcross() {
    const rows = rounds.map((row) => ({ label: roundLabel(row), cells: cards.map((card) => cellOf(row, card)) }));
    return grid("sides-across", corner, cards.map(sideLabel), rows);
  }

  /** @type {(_: unknown, index: number) => unknown} */
  function sidesDown(_, index) {
    const some = rounds.slice(index * ROUNDS_ACROSS, (index + 1) * ROUNDS_ACROSS);
    const rows = cards.map((card) => ({ label: sideLabel(card), cells: some.map((row) => cellOf(row, card)) }));
    return grid("sides-down", corner, some.map(roundLabel), rows.filter(({ cells }) => cells.some(Boolean)));
  }

  return html`<section id="rounds" class="card rounds" aria-label="Rounds">
    ${roomy ? sidesAcross() : Array.from({ length: Math.ceil(rounds.length / ROUNDS_ACROSS) }, sidesDown)}
    <p class="quiet">Tap a score to see ${page.may_score ? "or fix it" : "its breakdown"}.</p>
  </section>`;
}

/** @type {(layout: string, corner: string, columns: Label[], rows: {label: Label, cells: unknown[]}[]) => unknown} */
const grid = (layout, corner, columns, rows) =>
  html`<div class="grid ${layout} of-${columns.length}">
    <div class="grid-row head" aria-hidden="true">
      <p class="grid-label">${corner}</p>
      <div class="cells">${columns.map((label) => heading(label, ""))}</div>
    </div>
    ${rows.map(
      ({ label, cells }) => html`<div class="grid-row">
        ${heading(label, "grid-label")}
        <div class="cells">${cells.map((cell) => cell ?? html`<span></span>`)}</div>
      </div>`,
    )}
  </div>`;

/** @type {(label: Label, look: string) => unknown} */
const heading = ({ text, note, colour }, look) => html`<p class="${look} ${colour}"><b>${text}</b> <small>${note}</small></p>`;

/** @param {Score} score */
function partsOf({ base, count, adjustment }) {
  if (base === null || count === null) return "";
  const parts = `base ${formatNumber(base)}, count ${formatNumber(count)}`;
  return adjustment ? `${parts}, adjusted ${signed(adjustment)}` : parts;
}
