// A watcher's board: kept up to date, with no form behind it.

import "./follow.js";
import "./live.js";
import "./kept_game.js";
import "./sheets.js";
import "./winner.js";
