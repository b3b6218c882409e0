// Draws the form's rows again for a game on this phone whose rules the site no longer has a page
// for. It must run before the page's other scripts, which read the form once.

import { element } from "../dom.js";
import { cardValues } from "../engine/cards.js";
import { groupLabel } from "../engine/form_tally.js";
import { leftoverLabel, many } from "../engine/profile.js";
import { capital, formatNumber } from "../engine/words.js";
import { render } from "./partials.js";
import { readGame } from "../no_family/phone_games.js";

/** @import { Counts, Profile } from "../engine/types.d.ts" */

/** @type {(profile: Profile, group: "books" | "bonuses") => string[]} */
const countRows = (profile, group) =>
  profile[group].map((kind) => {
    const row = {
      name: `${group}.${kind.key}`,
      label: capital(many(kind)),
      worth: `${formatNumber(kind.points)} each`,
      is_book: group === "books",
      at_deal: "at_deal" in kind && kind.at_deal,
      counts: [..."012345"],
      chosen: "0",
    };
    return render("rounds/_count.html", { row });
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
  common.innerHTML = [...countRows(profile, "books"), ...countRows(profile, "bonuses")].join("");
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
