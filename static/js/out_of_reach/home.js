// A family's Home with the site out of reach, drawn from the phone's copies of its games.

import { LoadedGame } from "../engine/loaded_game.js";
import { waitingFor, waitingItems } from "../outbox.js";
import { part } from "../shared/page_parts.js";
import { keepSafe } from "../outbox/safekeeping.js";
import { gameSummary } from "../shared/game_summary.js";
import { pageFor } from "../store/addresses.js";
import { gamesOf } from "../store/copies.js";
import { leaveWhenInReach } from "./reach.js";

const { family = "", home } = part("#under-way").dataset;
let drawnFrom = "";

/** @type {(held: {game: LoadedGame["game"], isWaiting: boolean}, isLatest: boolean) => HTMLElement} */
function card({ game, isWaiting }, isLatest) {
  const link = gameSummary(game, { href: pageFor(family, game), remark: isWaiting ? "not yet sent" : "", isLatest });
  return Object.assign(link, { className: isLatest ? "card under-way" : "card summary" });
}

function draw() {
  const games = gamesOf(family).map(({ key, game }) => ({ game, isWaiting: waitingFor(key).length > 0 }));
  // Drawing again at each retry of the outbox would replace a link as it is tapped.
  if (JSON.stringify(games) === drawnFrom) return;
  drawnFrom = JSON.stringify(games);
  const underWay = games.filter(({ game }) => new LoadedGame(game).is_open);
  const past = games.filter((each) => !underWay.includes(each));
  past.sort((one, other) => (other.game.played_on ?? "").localeCompare(one.game.played_on ?? ""));
  part("#under-way").replaceChildren(...underWay.map((each, index) => card(each, index === 0)));
  part("#under-way").hidden = !underWay.length;
  part("#new-game-link").classList.toggle("primary", !underWay.length);
  part("#past .columns").replaceChildren(...past.map((each) => card(each, false)));
  part("#past").hidden = !past.length;
  if (past.some(({ isWaiting }) => isWaiting)) keepSafe(part("#notices"));
}

draw();
document.addEventListener("outbox", draw);
addEventListener("pageshow", draw);
// The site's Home would be behind until what waits has been sent.
const isSending = () => waitingItems().some(({ trouble, stalled }) => !stalled && trouble === "unreachable");
const isAsked = () => waitingItems().some(({ trouble }) => trouble && trouble !== "unreachable");
leaveWhenInReach(() => (isSending() && !isAsked() ? undefined : home));
