// With no family, New game also offers the sets of rules that this phone keeps.

import { describeQuota } from "../engine/profile.js";
import { counted, formatNumber } from "../engine/words.js";
import { ownSets } from "../own_rules/sets.js";
import { chooseRules, offerRules } from "./offered.js";

/**
 * Sums up rules as `RuleChoice.outline` does.
 * @param {import("../engine/types.d.ts").Profile} profile
 */
function outline(profile) {
  const { end, opening } = profile;
  const needs = [...opening.by_round.slice(0, end.rounds), ...opening.by_total.map(({ need }) => need)];
  const length = end.rounds ? counted(end.rounds, "round") : `To ${formatNumber(end.target ?? 0)}`;
  return `${length}; open with ${opening.over ? "over " : ""}${needs.join(", ")}. Out with ${describeQuota(profile, 1)}.`;
}

export function offerOwnSets() {
  for (const set of ownSets().reverse()) {
    offerRules({ ...set, outline: outline(set.profile) });
    chooseRules(set.value);
  }
}
