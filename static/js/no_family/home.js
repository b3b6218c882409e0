// The scorer's home: games under way, wins by player, past games, and deleting one.

import { element } from "../dom.js";
import { part } from "../shared/page_parts.js";
import { keepSafe } from "../outbox/safekeeping.js";
import { gameCard } from "./game_card.js";
import { bringBack, eraseLongRemoved, everyGame, removeGame } from "./games.js";
import { resultOf, winsByPlayer } from "./results.js";
import { saveFile } from "./save_file.js";
import { forgetOpenGame } from "./way_back.js";

/** @import { Result } from "./results.js" */

const GAMES_AT_A_TIME = 10;
const undo = part("#undo");
let pastShown = GAMES_AT_A_TIME;

/** @type {(section: string, list: string, items: HTMLElement[]) => void} */
function fill(section, list, items) {
  part(section).hidden = !items.length;
  part(list, part(section)).replaceChildren(...items);
}

/** @type {(results: Result[]) => HTMLElement[]} */
const cards = (results) => results.map((result) => gameCard(result));

/** @param {{ name: string, games: number, wins: number }} career */
const winsRow = ({ name, games, wins }) =>
  element(
    "tr",
    {},
    element("th", { scope: "row" }, name),
    ...[games, wins].map((count) => element("td", {}, String(count))),
  );

function draw() {
  const all = everyGame().map(resultOf);
  const current = all.filter(({ game }) => !game.removed_at);
  const past = current.filter(({ isUnderWay }) => !isUnderWay);
  const underWay = current
    .filter(({ isUnderWay }) => isUnderWay)
    .sort((one, other) => Date.parse(other.game.updated_at) - Date.parse(one.game.updated_at));

  part("#under-way").replaceChildren(...underWay.map((result, n) => gameCard(result, n === 0)));
  part("#new-game-link").classList.toggle("primary", !underWay.length);
  part("#no-games").hidden = current.length > 0;
  document.querySelector("#move")?.toggleAttribute("hidden", !current.length);
  fill("#wins", "tbody", winsByPlayer(past).map(winsRow));
  fill("#past", ".columns", cards(past.slice(0, pastShown)));
  part("#older").hidden = past.length <= pastShown;
  fill("#removed", ".stack", cards(all.filter(({ game }) => game.removed_at)));
  if (current.length) keepSafe(part("#notices"), { saveFile });
}

part("main").addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  const uid = button?.closest("[data-uid]")?.getAttribute("data-uid");
  if (button?.id === "older") {
    pastShown += 5 * GAMES_AT_A_TIME;
  } else if (uid && button?.matches("[data-delete]")) {
    removeGame(uid);
    undo.dataset.uid = uid;
    undo.hidden = false;
    part("span", undo).textContent = "The game is deleted.";
    part("button", undo).focus({ preventScroll: true });
  } else if (uid) {
    bringBack(uid);
    undo.hidden = true;
  } else {
    return;
  }
  draw();
});

eraseLongRemoved();
addEventListener("storage", draw);
addEventListener("pageshow", ({ persisted }) => {
  forgetOpenGame();
  if (persisted) draw();
});
draw();
