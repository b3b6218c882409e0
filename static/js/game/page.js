// Moves between the board and the entry form with no request, so that scoring outlasts the Wi-Fi.

import { byId } from "../dom.js";
import { announceChange } from "../outbox.js";
import "./at_deal.js";
import "./board.js";
import { closeCounter } from "./counter.js";
import { labelSave, openTurn } from "./entry.js";
import { form } from "./fields.js";
import { isOutOfReach, refresh, state } from "./live.js";
import "./offline.js";
import { isScoredElsewhere } from "./saving.js";
import "./sheets.js";
import { entryUrl, nextSide } from "./turns.js";
import "./winner.js";

const boardUrl = byId("game").dataset.url;

function turnAt({ pathname, search }) {
  const [, round, id] = pathname.startsWith(boardUrl)
    ? (pathname.match(/rounds\/(\d+)\/(\d+)\/$/) ?? [])
    : [];
  const side = state.sides.find((each) => each.id === Number(id));
  return side && { round: Number(round), side, booksFirst: search === "?books" };
}

function show({ moveFocus = true } = {}) {
  const turn = turnAt(location);
  form.hidden = !turn;
  byId("board-view").hidden = document.querySelector(".tabs").hidden = Boolean(turn);
  if (turn) openTurn(turn.round, turn.side, turn.booksFirst);
  else closeCounter();
  announceChange();
  if (!moveFocus) return;
  scrollTo(0, 0);
  byId(turn ? "entry-name" : "board-heading").focus({ preventScroll: true });
}

// The forms take one step of history between them, so Back always leads to the board.
function go(url) {
  if (!turnAt(location)) history.pushState({ fromBoard: true }, "", url);
  else if (url === boardUrl && history.state?.fromBoard) return history.back();
  else history.replaceState(url === boardUrl ? null : history.state, "", url);
  show();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.defaultPrevented || event.metaKey || event.ctrlKey) return;
  // A score's working needs the site, but its form doesn't.
  const pathname = isOutOfReach() ? link.pathname.replace(/working\/$/, "") : link.pathname;
  const turn = turnAt({ pathname, search: link.search });
  if (!turn && link.id !== "entry-back") return;
  event.preventDefault();
  go(pathname + link.search);
});

form.addEventListener("entry:done", async ({ detail: { round, side, booksFirst } }) => {
  const next = nextSide(round, side, booksFirst);
  if (next) return go(entryUrl(round, next) + (booksFirst ? "?books" : ""));
  // The board should come back with the new totals on it, if they can be had quickly.
  if (!isOutOfReach())
    await Promise.race([refresh(), new Promise((resolve) => setTimeout(resolve, 1000))]);
  go(boardUrl);
});

history.scrollRestoration = "manual";
addEventListener("popstate", () => show());
for (const change of ["outbox", "board"]) {
  document.addEventListener(change, () => {
    labelSave();
    // The form on this page was drawn for other rules.
    if (form.hidden && state.rules !== form.elements.rules.value && !isOutOfReach())
      location.reload();
  });
}
// To the board, never to another side's form, where the next tap would be taken for that side's.
document.addEventListener("board", () => !form.hidden && isScoredElsewhere() && go(boardUrl));
show({ moveFocus: false });
