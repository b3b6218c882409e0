// Draws a score as templates/rounds/_total.html and _lines.html do.

import { byId, element } from "../dom.js";
import { kindOf } from "../engine/scoring.js";
import { formatNumber, signed } from "../engine/words.js";

/** @import { Score, Tally } from "../engine/types.d.ts" */

/** @type {(text: string) => HTMLElement} */
const span = (text) => element("span", {}, text);

/**
 * @param {Score | null} scored
 * @param {string} otherwise What to say if there is no score.
 */
export function drawTotal(scored, otherwise) {
  byId("entry-total")?.replaceChildren(
    element("b", { className: "figure" }, scored ? formatNumber(scored.total) : "–"),
    " ",
    element("span", { className: "quiet parts" }, ...(scored ? partsOf(scored) : [otherwise])),
  );
}

/** @param {Score} scored */
function partsOf({ base, count, adjustment }) {
  if (base === null || count === null) return ["as typed"];
  const parts = [`base ${formatNumber(base)}`, `count ${formatNumber(count)}`];
  if (adjustment) parts.push(`adjusted ${signed(adjustment)}`);
  return parts.flatMap((part, n) => (n < parts.length - 1 ? [span(`${part},`), " "] : span(part)));
}

/**
 * @param {Tally} tally
 * @param {Score} scored
 * @param {Record<string, string>} counted
 * @param {boolean} moreToCome
 */
export function linesTable(tally, scored, counted, moreToCome) {
  const rows = scored.lines.map(({ key, label, points }) => {
    const cards = counted[key] && element("span", { className: "quiet" }, counted[key]);
    return row(cards ? [label, element("br", {}), cards] : [label], formatNumber(points));
  });
  if (tally.went_out && kindOf(tally) !== "itemised")
    rows.push(row(["Went out"], "included", "quiet"));
  const foot = row([moreToCome ? "So far" : "Round score"], formatNumber(scored.total));
  const parts = [element("tbody", {}, ...rows), element("tfoot", {}, foot)];
  return element("table", { className: "lines" }, ...parts);
}

/** @type {(heading: (string | Node)[], text: string, className?: string) => HTMLElement} */
const row = (heading, text, className = "figure") =>
  element("tr", {}, element("th", { scope: "row" }, ...heading), element("td", { className }, text));
