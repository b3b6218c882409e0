// A game's rounds, laid out to fit a phone. The twin of scorekeeper/games/grid.py.

import { formatNumber, joined, signed } from "../engine/words.js";

/** @import { Board } from "../engine/board.js" */
/** @import { Score } from "../engine/types.d.ts" */
/** @typedef {Board["rounds"][0]} Row */
/** @typedef {Board["cards"][0]} Card */

const ROUNDS_ACROSS = 4;

/**
 * @param {Board} board
 * @param {(round: number, side: {id: number}) => string} slotUrl
 */
export function grids({ rounds, cards, game }, slotUrl) {
  const corner = game.totals_only ? "" : "Round";
  const roomy = cards.length <= 2;

  /** @param {Card} card */
  const sideLabel = ({ name, side }) => ({ text: name, colour: `colour-${side.position}` });

  /** @param {Row} row */
  function roundLabel({ number, opening }) {
    if (game.totals_only) return { text: "Total" };
    return { text: number, note: typeof opening === "number" ? `open ${formatNumber(opening)}` : "" };
  }

  /** @type {(row: Row, card: Card) => object | null} */
  function cellOf({ number, cells }, { side }) {
    const cell = cells.find((each) => each.side === side);
    if (!cell) return null;
    const { tally, score } = cell;
    const figure = score ? formatNumber(score.total) : "";
    const mark = !tally ? "Not yet" : tally.went_out ? "out" : tally.partial ? "so far" : "";
    const odd = tally && game.entries[`${number}/${side.id}`].odd;
    const parts = roomy && score ? partsOf(score) : "";
    const spoken = `${joined([side.name, figure, mark, odd && "Check", parts], " ")}, round ${number}`;
    const [id, url] = [`score-${number}-${side.id}`, `${slotUrl(number, side)}working/`];
    return { id, url, figure, mark, odd, parts, spoken, long: figure.length > "12,345".length };
  }

  if (roomy) {
    const rows = rounds.map((row) => ({ label: roundLabel(row), cells: cards.map((card) => cellOf(row, card)) }));
    return [{ layout: "sides-across", corner, columns: cards.map(sideLabel), rows }];
  }
  return Array.from({ length: Math.ceil(rounds.length / ROUNDS_ACROSS) }, (_, index) => {
    const some = rounds.slice(index * ROUNDS_ACROSS, (index + 1) * ROUNDS_ACROSS);
    const rows = cards
      .map((card) => ({ label: sideLabel(card), cells: some.map((row) => cellOf(row, card)) }))
      .filter(({ cells }) => cells.some(Boolean));
    return { layout: "sides-down", corner, columns: some.map(roundLabel), rows };
  });
}

/** @param {Score} score */
function partsOf({ base, count, adjustment }) {
  if (base === null || count === null) return "";
  const parts = `base ${formatNumber(base)}, count ${formatNumber(count)}`;
  return adjustment ? `${parts}, adjusted ${signed(adjustment)}` : parts;
}
