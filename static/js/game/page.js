// Moves between the board and the entry form with no request, so that scoring outlasts the Wi-Fi.
// It fires "view" on the document after each move.

import { byId } from "../dom.js";
import "./at_deal.js";
import "./board.js";
import { resumeCount } from "./counting.js";
import { labelSave, openTurn } from "./entry.js";
import { form } from "./fields.js";
import { isOutOfReach } from "./live.js";
import "./offline.js";
import "./options.js";
import { isSaving, isScoredElsewhere } from "./saving.js";
import "./sheets.js";
import { addressOf, currentBoard, followAddress, isServed, source } from "./source.js";
import { entryUrl, isOnItsOwn, nextSide } from "./turns.js";
import "./winner.js";

// The board's address, while that fills the forms' step of history as well as the step before.
let repeated = null;
const isFormsStep = () => history.state?.after === source.url;

function turnAt(address) {
  const [, round, id, books] = address.startsWith(source.url)
    ? (address.match(/rounds\/(\d+)\/(\d+)\/(?:(\?books)|\?.*)?$/) ?? [])
    : [];
  const side = currentBoard()?.played.find((each) => each.id === Number(id));
  return side && { round: Number(round), side, booksFirst: Boolean(books) };
}

function show({ moveFocus = true } = {}) {
  followAddress();
  const turn = turnAt(addressOf(location));
  repeated = !turn && isFormsStep() ? location.href : null;
  form.hidden = !turn;
  byId("board-view").hidden = Boolean(turn);
  document.querySelector(".tabs")?.toggleAttribute("hidden", Boolean(turn));
  if (turn) openTurn(turn.round, turn.side, turn.booksFirst);
  else resumeCount();
  document.dispatchEvent(new Event("view"));
  if (!moveFocus) return;
  scrollTo(0, 0);
  byId(turn ? "entry-name" : "board-heading").focus({ preventScroll: true });
}

// The forms take one step of history between them, so Back always leads to the board.
// Save leaves the board in that step: history.back() is slow, and would cancel a link tapped next.
function go(address) {
  // The big board has an address of its own, which a reload must come back to.
  const url = (address === source.url && byId("game").dataset.big) || address;
  if (isFormsStep() || turnAt(addressOf(location))) history.replaceState(history.state, "", url);
  else history.pushState({ after: source.url }, "", url);
  show();
}

function followHistory() {
  // Back from the board must not stop at the same board.
  if (location.href === repeated) history.back();
  show();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.defaultPrevented || event.metaKey || event.ctrlKey) return;
  // A score's working needs the site, but its form doesn't.
  const address = addressOf(link).replace(isOnItsOwn() ? /working\/$/ : /$/, "");
  if (link.id === "every-round") byId("rounds").scrollIntoView();
  else if (turnAt(address) || link.id === "entry-back") go(address);
  else return;
  event.preventDefault();
});

document.addEventListener("go", ({ detail: url }) => go(url));

form.addEventListener("entry:done", ({ detail: { round, side, booksFirst } }) => {
  const next = nextSide(round, side, booksFirst);
  go(next ? entryUrl(round, next, booksFirst) : source.url);
});

history.scrollRestoration = "manual";
addEventListener("popstate", followHistory);
for (const change of ["outbox", "board", "view"]) {
  document.addEventListener(change, () => {
    // Save changes the outbox twice, and the game need only be scored after that.
    if (change === "outbox" && isSaving()) return;
    // Another tab may have deleted the game.
    if (!currentBoard()) return form.hidden || show();
    labelSave();
    // The form on this page was drawn for other rules.
    const isStale = isServed() && currentBoard().game.rules !== form.elements.rules.value;
    if (isStale && form.hidden && !isOutOfReach()) location.reload();
  });
}
// To the board, never to another side's form, where the next tap would be taken for that side's.
document.addEventListener("board", () => !form.hidden && isScoredElsewhere() && go(source.url));
show({ moveFocus: false });
