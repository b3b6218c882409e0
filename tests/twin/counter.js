// Enters tables with the counter's own keys, as a player would. Reads and writes JSON, as answer.js does.

import { readFileSync } from "node:fs";

import { openedList, valuesWith } from "../../static/js/counter/form_link.js";
import { changeKeys, padKeys } from "../../static/js/counter/keys.js";
import { tallyMelds } from "../../static/js/engine/index.js";
import { faultsOfMelds } from "../../static/js/engine/meld_faults.js";
import { readTally } from "../../static/js/engine/tally_form.js";

/** Taps keys, each given as part of its group's title and its name, and returns the form's entry. */
function enter(profile, taps) {
  let values = { kind: "itemised" };
  let list = openedList(profile, null, "melded", values);
  for (const [title, name] of taps) {
    if (title === "Left over") {
      list = { ...list, lot: "leftover", chosen: null };
      continue;
    }
    const groups = [...changeKeys(profile, list), padKeys(profile, list)];
    const keys = groups.find((group) => group.title.includes(title)).keys;
    list = keys.find((key) => (key.name ?? key.label) === name)?.next;
    if (!list) throw new Error(`Under ${profile.name}, “${title}” has no key “${name}” to tap.`);
    values = valuesWith(profile, list, values);
  }
  return readTally(profile, { ...values, partial: "on" }).tally;
}

const FUNCTIONS = { enter, faultsOfMelds, tallyMelds };
const calls = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(calls.map(([name, ...given]) => FUNCTIONS[name](...given))));
