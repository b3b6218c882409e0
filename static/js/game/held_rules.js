// Draws the form's rows again for a game on this phone whose rules the site no longer has a page
// for. It must run before the page's other scripts, which read the form once.

import { element } from "../dom.js";
import { cardValues } from "../engine/cards.js";
import { groupLabel } from "../engine/form_tally.js";
import { leftoverLabel, many } from "../engine/profile.js";
import { capital, formatNumber } from "../engine/words.js";
import { readGame } from "../no_family/phone_games.js";
import { fragmentOf, html } from "../shared/html.js";

/** @import { Counts, Profile } from "../engine/types.d.ts" */

/**
 * Draws what rounds/_count.html does on the server.
 * @type {(profile: Profile, group: "books" | "bonuses") => unknown[]}
 */
const countRows = (profile, group) =>
  profile[group].map((kind) => {
    const [name, label, isCut] = [`${group}.${kind.key}`, capital(many(kind)), "at_deal" in kind && kind.at_deal];
    const counts = [0, 1, 2, 3, 4, 5].map(
      (count) => html`<label class="choice"><input type="radio" name=${name} value=${count} ?checked=${!count}><span>${count}</span></label>`,
    );
    return html`<fieldset class="entry-row ${isCut ? "" : "for-itemised"}" ?data-book=${group === "books"} ?data-cut=${isCut}>
      <legend class="label"><span>${label}</span> <span class="quiet">${formatNumber(kind.points)} each</span></legend>
      <div class="counts">
        ${counts}
        <input name="${name}.more" inputmode="numeric" data-number placeholder="6+" aria-label="${label}, 6 or more">
      </div>
      ${isCut ? html`<p class="for-typed">${label} are added to what you type.</p>` : ""}
    </fieldset>`;
  });

/**
 * Returns what the card counter offers: a group for each value, the dearest first.
 * @param {Counts} values
 */
function cardGroups(values) {
  const dearestFirst = [...new Set(Object.values(values))].sort((a, b) => b - a);
  return dearestFirst.map((points) => {
    const key = Object.keys(values).filter((card) => values[card] === points).join(",");
    const group = element("data", { value: key });
    Object.assign(group.dataset, { points, label: groupLabel(key) });
    return group;
  });
}

/** @param {Profile} profile */
function drawRows(profile) {
  const [common, rare] = document.querySelectorAll("#entry-rows [data-counts]");
  common.replaceChildren(fragmentOf([countRows(profile, "books"), countRows(profile, "bonuses")]));
  rare.replaceChildren();
  document.querySelector("label[for=leftover]")?.replaceChildren(leftoverLabel(profile));
  for (const [lot, values] of Object.entries(cardValues(profile))) {
    const offered = document.querySelector(`[name="${lot}.cards"] + span`);
    offered?.replaceChildren(...cardGroups(values));
  }
}

const game = readGame(location.hash.slice(1).split("/")[0]);
const drawnFor = document.querySelector("#entry [name=rules]")?.getAttribute("value");
if (game && game.rules !== drawnFor) drawRows(game.profile);
