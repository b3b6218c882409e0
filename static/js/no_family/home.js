// The scorer's home: games under way, wins by player, past games, and deleting one.

import { element } from "../dom.js";
import { LoadedGame } from "../engine/loaded_game.js";
import { keepSafe } from "../outbox/safekeeping.js";
import { gameSummary } from "../shared/game_summary.js";
import { copyOf, part } from "../shared/page_parts.js";
import { pageFor } from "../store/addresses.js";
import { joinOldCopies } from "../store/joining.js";
import { bringBack, eraseLongRemoved, everyGame, removeGame } from "./games.js";
import { matchOf, winsByPlayer } from "./results.js";
import { forgetOpenGame } from "./way_back.js";
import { saveFile } from "./write_file.js";

/** @import { Held } from "../store/records.js" */

const GAMES_AT_A_TIME = 10;
const undo = part("#undo");
let pastShown = GAMES_AT_A_TIME;

/** @type {(section: string, list: string, items: HTMLElement[]) => void} */
function fill(section, list, items) {
  part(section).hidden = !items.length;
  part(list, part(section)).replaceChildren(...items);
}

/** @type {(copy: Held, isLatest?: boolean) => HTMLElement} */
function card({ key, game, moved, removed_at }, isLatest = false) {
  const made = copyOf("#game-card");
  const [href, remark] = removed_at ? [moved?.url, moved ? `moved into ${moved.family}` : "deleted"] : [pageFor("", game), ""];
  made.dataset.key = key;
  made.prepend(gameSummary(game, { href, remark, isLatest }));
  part("[data-delete]", made).setAttribute("aria-label", `Delete ${matchOf(game)}`);
  part(removed_at ? "[data-delete]" : "[data-bring-back]", made).remove();
  return made;
}

/** @param {Held[]} copies */
const cards = (copies) => copies.map((copy) => card(copy));

/** @param {{ name: string, games: number, wins: number }} career */
const winsRow = ({ name, games, wins }) =>
  element(
    "tr",
    {},
    element("th", { scope: "row" }, name),
    ...[games, wins].map((count) => element("td", {}, String(count))),
  );

function draw() {
  const all = everyGame();
  const current = all.filter(({ removed_at }) => !removed_at).map((copy) => ({ ...copy, loaded: new LoadedGame(copy.game) }));
  const past = current.filter(({ loaded }) => !loaded.is_open);
  const underWay = current.filter(({ loaded }) => loaded.is_open).sort((one, other) => other.at - one.at);

  part("#under-way").replaceChildren(...underWay.map((copy, n) => card(copy, n === 0)));
  part("#new-game-link").classList.toggle("primary", !underWay.length);
  part("#no-games").hidden = current.length > 0;
  document.querySelector("#move")?.toggleAttribute("hidden", !current.length);
  fill("#wins", "tbody", winsByPlayer(past.map(({ loaded }) => loaded)).map(winsRow));
  fill("#past", ".columns", cards(past.slice(0, pastShown)));
  part("#older").hidden = past.length <= pastShown;
  fill("#removed", ".stack", cards(all.filter(({ removed_at }) => removed_at)));
  if (current.length) keepSafe(part("#notices"), { saveFile });
}

part("main").addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  const key = button?.closest("[data-key]")?.getAttribute("data-key");
  if (button?.id === "older") {
    pastShown += 5 * GAMES_AT_A_TIME;
  } else if (key && button?.matches("[data-delete]")) {
    removeGame(key);
    undo.dataset.key = key;
    undo.hidden = false;
    part("span", undo).textContent = "The game is deleted.";
    part("button", undo).focus({ preventScroll: true });
  } else if (key) {
    bringBack(key);
    undo.hidden = true;
  } else {
    return;
  }
  draw();
});

joinOldCopies();
eraseLongRemoved();
addEventListener("storage", draw);
document.addEventListener("outbox:reply", draw);
addEventListener("pageshow", ({ persisted }) => {
  forgetOpenGame();
  if (persisted) draw();
});
draw();
