// Draws the form's total and its lines. A test holds the lines equal to rounds/_lines.html.

import { kindOf } from "../engine/scoring.js";
import { formatNumber, signed } from "../engine/words.js";
import { fragmentOf, html } from "../shared/html.js";
import { part } from "../shared/page_parts.js";

/** @import { Score, Tally } from "../engine/types.d.ts" */

/**
 * @param {Score | null} score
 * @param {string} otherwise What to say if there is no score.
 */
export function drawTotal(score, otherwise) {
  const total = html`<b class="figure">${score ? formatNumber(score.total) : "–"}</b>
    <span class="quiet parts">${score ? partsOf(score) : otherwise}</span>`;
  part("#entry-total").replaceChildren(fragmentOf(total));
}

/** @param {Score} score */
function partsOf({ base, count, adjustment, lines }) {
  if (base === null || count === null) return lines.length > 1 ? "in all" : "as typed";
  return html`<span>base ${formatNumber(base)},</span> <span>count ${formatNumber(count)}${adjustment ? "," : ""}</span>
    ${adjustment ? html`<span>adjusted ${signed(adjustment)}</span>` : ""}`;
}

/**
 * @param {Tally | null} tally
 * @param {Score | null} score
 * @param {Record<string, string>} counted
 * @param {boolean} partial True if more is to come.
 */
export function drawLines(tally, score, counted, partial) {
  if (!tally || !score) return part("#entry-lines").replaceChildren();
  const lines = score.lines.map(({ key, label, points }) =>
    row(counted[key] ? html`${label}<br><span class="quiet">${counted[key]}</span>` : label, formatNumber(points)),
  );
  const table = html`<table class="lines">
    <tbody>${lines}${tally.went_out && kindOf(tally) !== "itemised" ? row("Went out", "included", "quiet") : ""}</tbody>
    <tfoot>${row(partial ? "So far" : "Round score", formatNumber(score.total))}</tfoot>
  </table>`;
  part("#entry-lines").replaceChildren(fragmentOf(table));
}

/** @type {(label: unknown, value: string, look?: string) => unknown} */
const row = (label, value, look = "figure") => html`<tr><th scope="row">${label}</th> <td class=${look}>${value}</td></tr>`;
