// With no connection, a bonus at the deal waits in the outbox like any other score.

import { byId, element } from "../dom.js";
import { mostFor } from "../engine/profile.js";
import { readTally } from "../engine/tally_form.js";
import { isOutOfReach, state } from "./live.js";
import { queued, queueScore, roundInHand, savedEntry, slotOf } from "./turns.js";

/**
 * @typedef {{id: number, name: string, players: number[]}} Side
 * @typedef {import("../engine/types.d.ts").Bonus} Bonus
 */

/**
 * Queues one more of a bonus, or returns why not, as `add_bonus_at_deal` would.
 * @param {number} round
 * @param {Side} side
 * @param {Bonus} bonus
 */
function addBonus(round, side, bonus) {
  const saved = savedEntry(slotOf(round, side));
  const values = queued(slotOf(round, side))?.values ?? {
    ...saved.values,
    partial: saved.done ? "" : "on",
    version: saved.version,
    was_open: "on",
    rules: state.rules,
  };
  if ((values.kind ?? "itemised") !== "itemised")
    return `${side.name} typed a total. Tap that score to add the bonus to it.`;
  const field = `bonuses.${bonus.key}`;
  const { numbers } = readTally(state.profile, values);
  const had = numbers[`${field}.more`] ?? numbers[field] ?? 0;
  if (had >= (mostFor(bonus, side.players.length) ?? Infinity))
    return `${side.name} had that already. To take it back, tap the score.`;
  const count = String(had + 1);
  const hasButton = document.querySelector(`#entry [name="${field}"][value="${count}"]`);
  const counted = { [field]: hasButton ? count : "", [`${field}.more`]: hasButton ? "" : count };
  queueScore(round, side, { ...values, ...counted }, bonus.name);
  return null;
}

byId("board")?.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const round = roundInHand();
  if (!form.dataset.atDeal || !isOutOfReach() || !round) return;
  event.preventDefault();
  const chosen = Number(event.submitter?.getAttribute("value"));
  const side = state.sides.find((/** @type {Side} */ { id }) => id === chosen);
  const wanted = new FormData(form).get("bonus_key");
  const bonus = state.profile.bonuses.find((/** @type {Bonus} */ { key }) => key === wanted);
  const refusal = addBonus(round, side, bonus);
  const sheet = /** @type {HTMLDetailsElement} */ (form.closest("details"));
  if (!refusal) return sheet.removeAttribute("open");
  const notice = element("p", { className: "notice error" }, refusal);
  notice.setAttribute("role", "alert");
  form.querySelector(".notice")?.remove();
  form.querySelector(".choices")?.before(notice);
  sheet.addEventListener("toggle", () => notice.remove(), { once: true });
});
