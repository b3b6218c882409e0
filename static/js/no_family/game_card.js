// One game in the lists of the scorer's home.

import { Board } from "../engine/board.js";
import { copyOf, part } from "../shared/page_parts.js";
import { sideRows } from "../shared/side_row.js";
import { pageFor } from "../store/addresses.js";

/** @import { Result } from "./results.js" */

/** @param {string | null} day */
const dateOf = (day) =>
  day && new Date(`${day}T12:00`).toLocaleDateString("en-US", { dateStyle: "medium" });

/** @param {Result} result */
function stateOf({ game, isUnderWay, round }) {
  if (game.moved) return `moved into ${game.moved.family}`;
  if (game.removed_at) return "deleted";
  if (isUnderWay) return round ? `round ${round}` : "under way";
  return game.declared === "abandoned" ? "abandoned" : "";
}

/**
 * @param {Result} result
 * @param {boolean} [isLatest] True for the game that most likely is on the table.
 */
export function gameCard(result, isLatest = false) {
  const { game, match } = result;
  const card = copyOf("#game-card");
  card.dataset.uid = game.uid;
  const about = part("[data-about]", card);
  about.textContent = [dateOf(game.played_on), stateOf(result)].filter(Boolean).join(" · ");
  about.after(...sideRows(new Board(game)));
  const address = game.removed_at ? game.moved?.url : pageFor("", game);
  if (address) part("a", card).setAttribute("href", address);
  part("[data-delete]", card).setAttribute("aria-label", `Delete ${match}`);
  part(game.removed_at ? "[data-delete]" : "[data-bring-back]", card).remove();
  if (!isLatest) part("[data-continue]", card).remove();
  return card;
}
