// Reads a list of calls as JSON, and writes what the phone's engine answers to each.

import { readFileSync } from "node:fs";

import { changed } from "../../static/js/engine/changes.js";
import { formValues, groupLabel } from "../../static/js/engine/form_tally.js";
import { doubts } from "../../static/js/engine/impossible.js";
import { scoreGame } from "../../static/js/engine/index.js";
import { LoadedGame } from "../../static/js/engine/loaded_game.js";
import { describeQuota, mostFor } from "../../static/js/engine/profile.js";
import { Refused, rematchOf } from "../../static/js/engine/record.js";
import { disputes, merged } from "../../static/js/engine/same_game.js";
import { scoreboardOf } from "../../static/js/engine/scoreboard.js";
import { search } from "../../static/js/engine/search.js";
import { readLeftover, readPiles, readSum, Unreadable } from "../../static/js/engine/sums.js";
import { readTally } from "../../static/js/engine/tally_form.js";
import { splitNames } from "../../static/js/shared/names.js";
import { asAList, seatPartners, typedPartners } from "../../static/js/new_game/partners.js";
import { WrongFile, gamesInText } from "../../static/js/no_family/read_file.js";
import { addUnsent } from "../../static/js/no_family/read_unsent.js";
import { gamesAsText } from "../../static/js/no_family/write_file.js";

const searchEach = (shared, own, queries) => queries.map((query) => search(shared, own, query));
const totalsOf = (games) => games.map(({ game }) => new LoadedGame(game).scoreboard.totals);

/** Returns a file's totals as it is opened, and as it is opened again once the phone has saved it. */
function openTwice(text) {
  const games = gamesInText(text).map((copy) => ({ ...copy, key: "", game: { ...copy.game, rules: copy.game.uid } }));
  return [totalsOf(games), totalsOf(gamesInText(gamesAsText(games)))];
}

function openUnsent(file) {
  globalThis.window = globalThis;
  const value = { getItem: () => null, setItem() {} };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  return addUnsent(file);
}

function nextTable(game) {
  const { seats, sitting_out } = rematchOf(game, "2026-12-25", () => "uid");
  return [seats, sitting_out];
}

/** Makes each change to the phone's own copy, and returns that copy and any refusal after each. */
function changeInTurn(steps) {
  let game;
  return steps.map(([change, served]) => {
    let said = null;
    try {
      game = change ? changed(game, change) : served;
    } catch (error) {
      said = error.message;
    }
    // Only the site has these warnings.
    for (const [slot, entry] of Object.entries(game.entries)) entry.odd = served.entries[slot]?.odd;
    return [structuredClone(game), said];
  });
}

const FUNCTIONS = {
  ...{ describeQuota, formValues, groupLabel, nextTable, openTwice, openUnsent, splitNames },
  ...{ searchEach, mostFor, readLeftover, readPiles, readSum, readTally, scoreboardOf, scoreGame },
  ...{ asAList, disputes, doubts, merged, seatPartners, typedPartners },
  changeInTurn,
};

function answer([name, ...given]) {
  try {
    return FUNCTIONS[name](...given);
  } catch (error) {
    const isForUsers = [Unreadable, Refused, WrongFile].some((kind) => error instanceof kind);
    return isForUsers ? error.message : { crashed: error.stack };
  }
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
