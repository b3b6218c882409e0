// Reads a list of calls as JSON, and writes what the phone's engine answers to each.

import { readFileSync } from "node:fs";

import { scoreGame } from "../../static/js/engine/index.js";
import { mostFor } from "../../static/js/engine/profile.js";
import { scoreboardOf } from "../../static/js/engine/scoreboard.js";
import { search } from "../../static/js/engine/search.js";
import { readLeftover, readPiles, readSum, Unreadable } from "../../static/js/engine/sums.js";
import { readTally } from "../../static/js/engine/tally_form.js";

const searchEach = (shared, own, queries) => queries.map((query) => search(shared, own, query));

const FUNCTIONS = { searchEach, mostFor, readLeftover, readPiles, readSum, readTally, scoreboardOf, scoreGame };

function answer([name, ...given]) {
  try {
    return FUNCTIONS[name](...given);
  } catch (error) {
    return error instanceof Unreadable ? error.message : { crashed: error.stack };
  }
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
