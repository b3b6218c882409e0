// The parts of New game that follow its players, sides and rules.

import { describeQuota } from "../engine/profile.js";
import { counted, formatNumber } from "../engine/words.js";
import { html, nothing } from "../shared/html.js";
import { roundTheTable } from "./table.js";

/** @import { Split, Table } from "./table.js" */

const LONG_NAME = 8;

/** @type {(table: Table, decks: string, remark: string) => unknown} */
export function chairs({ seating, sides }, decks, remark) {
  // Too many partners to tell by who sits opposite.
  const isNumbered = seating.length > Math.max(4, sides);
  const drawn = seating.map(
    ([name, side]) => html`<b
      class="chair filled colour-${side} ${[...name].length > LONG_NAME ? "long" : ""}"
      data-side-number=${isNumbered ? side + 1 : nothing}
    ><span class="clamped">${name}</span></b>`,
  );
  const edges = Object.entries(roundTheTable(drawn)).map(
    ([edge, along]) => html`<div class="${edge} ${along.length > 2 ? "crowded" : ""}">${along}</div>`,
  );
  return html`${edges}<div class="middle">${decks}<b class="clamped">${remark}</b></div>`;
}

/** @type {(splits: Split[], chosen: Split, match: string, reseats: Record<string, () => unknown>) => unknown} */
export const plan = (splits, chosen, match, reseats) => html`
  <fieldset>
    <legend class="unseen">Sides</legend>
    <div class="choices">
      ${splits.map(
        (split) => html`<label class="choice">
          <input type="radio" name="sides" value=${split.value}><span>${split.label}</span>
        </label>`,
      )}
      ${Object.entries(chosen.value === "singles" ? {} : reseats).map(
        ([label, reseat]) => html`<button type="button" @click=${reseat}>${label}</button>`,
      )}
    </div>
  </fieldset>
  <p id="match" class="quiet" aria-live="polite">${match}</p>`;

/** @param {import("../engine/types.d.ts").Profile} profile */
export function outline(profile) {
  const { end, opening, going_out } = profile;
  const length = end.rounds ? counted(end.rounds, "round") : `To ${formatNumber(end.target ?? 0)}`;
  const needs = [...opening.by_round, ...opening.by_total.map(({ need }) => need)].map((need) =>
    opening.over && typeof need === "number" ? `over ${formatNumber(need)}` : need,
  );
  const opens = `open with ${needs.join(", ")}${opening.by_total.length ? " as your total grows" : ""}`;
  return `${length}; ${opens}. Out with ${describeQuota(profile, 1)}${going_out.quota.length > 1 ? " at first" : ""}.`;
}

/** @type {(sides: string, about: string, playAgain: () => unknown) => unknown} */
export const lastTable = (sides, about, playAgain) => html`
  <p class="clamped">${sides}</p>
  <button type="button" class="gold" @click=${playAgain}>Play again</button>
  <p class="quiet clamped">${about}</p>`;
