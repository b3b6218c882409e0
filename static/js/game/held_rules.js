// Draws the form's rows for a game on this phone whose rules have no page of their own.
// It is the twin of games/entry_fields.py, and a test holds the two equal.
// It must run before the page's other scripts, which read the form once.

import { bonusWorth, leftoverLabel, many } from "../engine/profile.js";
import { capital, formatNumber } from "../engine/words.js";
import { copyAt, gameKey } from "../store/records.js";
import { fragmentOf, html } from "../shared/html.js";

/** @import { Bonus, Book, Profile } from "../engine/types.d.ts" */

const HEAVY_PENALTY = 300;

/** @param {Book | Bonus} kind */
function isUpFront(kind) {
  const worth = [kind, ...("steps" in kind ? kind.steps : [])].map(({ points }) => points);
  const mayCost = "steps" in kind && kind.negative_unless;
  return kind.common || worth.some((points) => (mayCost ? -Math.abs(points) : points) <= -HEAVY_PENALTY);
}

/** @param {Book | Bonus} kind */
function worthOf(kind) {
  const points = formatNumber(kind.points);
  if (!("steps" in kind)) return `${points} each`;
  if (kind.replaces_score) return `${points} in all`;
  const counts = kind.steps.map(({ count }) => count).filter((count) => count > 1);
  if (counts.length < 2 || counts.some((count, index) => count !== index + 2)) return `${points} each`;
  return `${formatNumber(bonusWorth(kind, 1))} to ${formatNumber(bonusWorth(kind, counts.length + 1))}`;
}

/**
 * Draws what rounds/_count.html does on the server.
 * @type {(kinds: (Book | Bonus)[], group: "books" | "bonuses") => unknown[]}
 */
const countRows = (kinds, group) =>
  kinds.map((kind) => {
    const [name, label, isCut] = [`${group}.${kind.key}`, capital(many(kind)), "at_deal" in kind && kind.at_deal];
    const counts = [0, 1, 2, 3, 4, 5].map(
      (count) => html`<label class="choice"><input type="radio" name=${name} value=${count} ?checked=${!count}><span>${count}</span></label>`,
    );
    const topCard = "top_card" in kind ? kind.top_card : "";
    return html`<fieldset class="entry-row ${topCard} ${isCut ? "" : "for-itemised"}" ?data-cut=${isCut}>
      <legend class="label"><span>${label}</span> <span class="quiet">${worthOf(kind)}</span></legend>
      <div class="counts">
        ${counts}
        <input name="${name}.more" inputmode="numeric" data-number placeholder="6+" aria-label="${label}, 6 or more">
      </div>
      ${isCut ? html`<p class="for-typed">${label} are added to what you type.</p>` : ""}
    </fieldset>`;
  });

/** @param {Bonus[]} hands */
const specialHands = (hands) => html`<div class="entry-row special-hands for-itemised" role="group" aria-label="Special hands">
  ${hands.map(
    ({ key, name, points }) => html`<label class="choice">
      <input type="checkbox" name="bonuses.${key}" value="1" data-label=${capital(name)} ?data-goes-out=${points > 0}>
      <span>${capital(name)}</span>
    </label>`,
  )}
</div>`;

/** @param {Profile} profile */
function drawRows(profile) {
  const [common, rare] = document.querySelectorAll("#entry-rows [data-counts]");
  const hands = profile.bonuses.filter(({ replaces_score, at_deal }) => replaces_score && !at_deal);
  const bonuses = profile.bonuses.filter((bonus) => !hands.includes(bonus));
  const rows = (/** @type {boolean} */ upFront) => {
    const isHere = (/** @type {Book | Bonus} */ kind) => isUpFront(kind) === upFront;
    return [countRows(profile.books.filter(isHere), "books"), countRows(bonuses.filter(isHere), "bonuses")];
  };
  common.replaceChildren(fragmentOf([hands.length ? specialHands(hands) : "", rows(true)]));
  rare.replaceChildren(fragmentOf(rows(false)));
  document.querySelector("label[for=leftover]")?.replaceChildren(leftoverLabel(profile));
}

const game = copyAt(gameKey("", location.hash.slice(1).split("/")[0]))?.game;
const drawnFor = document.querySelector("#entry [name=rules]")?.getAttribute("value");
if (game && game.rules !== drawnFor) drawRows(game.profile);
