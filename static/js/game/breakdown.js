// Draws the form's total, and its lines: the context that rounds/breakdown.py would give.

import { kindOf } from "../engine/scoring.js";
import { render } from "./partials.js";

/** @import { Score, Tally } from "../engine/types.d.ts" */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Score | null} score
 * @param {string} otherwise What to say if there is no score.
 */
export function drawTotal(score, otherwise) {
  part("entry-total").innerHTML = render("rounds/_total.html", { breakdown: score && { score }, otherwise });
}

/**
 * @param {Tally | null} tally
 * @param {Score | null} score
 * @param {Record<string, string>} counted
 * @param {boolean} partial True if more is to come.
 */
export function drawLines(tally, score, counted, partial) {
  const breakdown = tally && score && {
    score,
    tally: { went_out: tally.went_out, kind: kindOf(tally), partial },
    lines: score.lines.map((line) => [line, counted[line.key]]),
  };
  part("entry-lines").innerHTML = breakdown ? render("rounds/_lines.html", { breakdown }) : "";
}
