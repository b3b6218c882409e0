// Asks before a score that can't be true is saved, as `Slot.doubts_about` does with no scripts.

import { doubts } from "../engine/impossible.js";
import { replacingBonuses } from "../engine/scoring.js";
import { readTally } from "../engine/tally_form.js";
import { part } from "../shared/page_parts.js";
import { form as entryForm, showTrouble } from "./fields.js";
import { activeBox, focusAtEnd } from "./keypad.js";
import { currentBoard } from "./source.js";

/** @import { Tally } from "../engine/types.d.ts" */
/** @typedef {{round: number, side: {id: number}}} Slot */

const form = /** @type {HTMLFormElement} */ (entryForm);
const NOT_COUNTED = "The cards are not counted.";

/**
 * Lists what can't be true of a tally, where the game's rules are known and its rounds are real.
 * @type {(slot: Slot, tally: Tally | null) => string[]}
 */
export function doubtsAbout({ round, side }, tally) {
  const game = currentBoard()?.game;
  if (!tally || !game?.rules || game.totals_only) return [];
  const sideSize = game.seats.filter((seat) => seat.side === side.id).length;
  return doubts(game.profile, tally, round, sideSize, game.seats.length);
}

/**
 * Shows the question, and returns true, if the form has a doubt that the saved score hasn't.
 * @type {(slot: Slot, values: Record<string, string>) => boolean}
 */
export function askAboutDoubts(slot, values) {
  const board = currentBoard();
  const { tally, numbers } = board ? readTally(board.profile, values) : {};
  if (!board || !tally || !numbers) return false;
  const known = doubtsAbout(slot, board.entered(slot.round, slot.side));
  const isCounted = ["melded", "leftover", "count", "total"].some((name) => name in numbers);
  const hasNone = tally.went_out && !board.profile.cards.table_scores;
  const cards_blank = !(isCounted || hasNone || tally.partial || replacingBonuses(board.profile, tally).length);
  const found = doubtsAbout(slot, cards_blank ? { ...tally, partial: true } : tally);
  const asked = [...(cards_blank ? [NOT_COUNTED] : []), ...found.filter((each) => !known.includes(each))];
  if (asked.length) showTrouble({ html: question(asked, cards_blank) });
  return asked.length > 0;
}

/**
 * Fills in the page's copy of rounds/_doubts.html, and returns its HTML.
 * @type {(asked: string[], cardsBlank: boolean) => string}
 */
function question(asked, cardsBlank) {
  const copy = /** @type {HTMLTemplateElement} */ (part("#doubts-question").cloneNode(true));
  part(".notice span", copy.content).textContent = asked.join(" ");
  if (!cardsBlank) part("[name=partial]", copy.content).remove();
  return copy.innerHTML;
}

// The question is about the score as it was.
form.addEventListener("input", () => form.querySelector("#doubts") && showTrouble({}));
form.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || target.id !== "change-it") return;
  showTrouble({});
  const box = activeBox();
  if (box) focusAtEnd(box);
});
