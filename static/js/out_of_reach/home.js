// A family's Home with the site out of reach, drawn from the phone's copies of its games.

import { Board } from "../engine/board.js";
import { joined } from "../engine/words.js";
import { waitingItems } from "../outbox.js";
import { copyOf, part } from "../shared/page_parts.js";
import { keepSafe } from "../outbox/safekeeping.js";
import { sideRows } from "../shared/side_row.js";
import { pageFor } from "../store/addresses.js";
import { gamesOf } from "../store/copies.js";
import { leaveWhenInReach } from "./reach.js";

/** @import { Held } from "../store/copies.js" */

const { family = "", home } = part("#under-way").dataset;
let drawnFrom = "";

/** @type {(held: Held & {board: Board}, isLatest: boolean) => HTMLElement} */
function card({ game, board, isWaiting }, isLatest) {
  const link = copyOf("#game-card");
  link.setAttribute("href", pageFor(family, game));
  const state = board.is_open ? board.heading : game.declared === "abandoned" ? "abandoned" : "";
  const about = part(".quiet", link);
  about.textContent = joined([board.occasion, state, isWaiting ? "not yet sent" : ""], " · ");
  about.after(...sideRows(board));
  if (isLatest) link.classList.replace("summary", "under-way");
  else part(".button", link).remove();
  return link;
}

function draw() {
  const held = gamesOf(family);
  // Or each retry of the outbox would take a link from under a finger.
  if (JSON.stringify(held) === drawnFrom) return;
  drawnFrom = JSON.stringify(held);
  const games = held.map((each) => ({ ...each, board: new Board(each.game) }));
  const underWay = games.filter(({ board }) => board.is_open);
  const past = games.filter(({ board }) => !board.is_open);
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
// The site's Home would be behind until they have gone.
const isSending = () => waitingItems().some(({ trouble, stalled }) => !stalled && trouble === "unreachable");
const isAsked = () => waitingItems().some(({ trouble }) => trouble && trouble !== "unreachable");
leaveWhenInReach(() => (isSending() && !isAsked() ? undefined : home));
