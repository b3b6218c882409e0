// Adds a bonus that is known at the deal, such as an exact cut, to a side's score.

import { mostFor } from "../engine/profile.js";
import { countOf } from "../engine/scoring.js";
import { part } from "../shared/page_parts.js";
import { refusalIn } from "./refusals.js";
import { currentBoard } from "./source.js";
import { amendScore, roundInHand } from "./turns.js";

/** @import { Board } from "../engine/board.js" */

/**
 * Saves one more of a bonus, or returns why not.
 * @param {Board} board
 * @param {number} round
 * @param {Board["sides"][0]} side
 * @param {import("../engine/types.d.ts").Bonus} bonus
 */
function addBonus(board, round, side, bonus) {
  const tally = board.tally(round, side) ?? {};
  const had = countOf(tally.bonuses, bonus.key);
  if (had >= (mostFor(bonus, side.players.length) ?? Infinity))
    return `${side.name} had that already. To take it back, tap the score.`;
  const [field, count] = [`bonuses.${bonus.key}`, String(had + 1)];
  const hasButton = document.querySelector(`#entry [name="${field}"][value="${count}"]`);
  const counted = { [field]: hasButton ? count : "", [`${field}.more`]: hasButton ? "" : count };
  amendScore(round, side, counted, bonus.name);
  return null;
}

part("#board").addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.bonus) return;
  event.preventDefault();
  const [board, round] = [currentBoard(), roundInHand()];
  const side = board?.sides.find(({ id }) => id === Number(event.submitter?.getAttribute("value")));
  const bonus = board?.deal_bonuses.find(({ key }) => key === form.dataset.bonus);
  if (!board || !round || !side || !bonus) return;
  const sheet = /** @type {HTMLDetailsElement} */ (form.closest("details"));
  const refusal = addBonus(board, round, side, bonus);
  if (!refusal) return document.getElementById(sheet.id)?.removeAttribute("open");
  const notice = refusalIn(form, refusal);
  form.querySelector(".choices")?.before(notice);
  sheet.addEventListener("toggle", () => notice.remove(), { once: true });
});
