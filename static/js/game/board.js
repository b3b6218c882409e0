// What only the phone knows, drawn onto the board: its own side, and the scores that it holds.

import { byId, element } from "../dom.js";
import { openingByRound } from "../engine/profile.js";
import { waitingItems } from "../outbox.js";
import { state } from "./live.js";
import {
  entryUrl,
  firstTurn,
  isOnItsOwn,
  ownSide,
  queued,
  rememberOwnSide,
  roundInHand,
  roundOf,
  slotOf,
} from "./turns.js";

const ownChoice = byId("own-side-choice");
// The server's own words, to put back if the phone is no longer ahead of it.
const asDrawn = new WeakMap();

function say(place, text) {
  if (!asDrawn.has(place)) asDrawn.set(place, place.textContent);
  place.textContent = text ?? asDrawn.get(place);
}

function drawNextTurn() {
  if (!byId("score-round")) return;
  const turn = firstTurn();
  byId("score-round").hidden = byId("books-first").hidden = !turn?.side;
  byId("waiting-for").hidden = !turn || Boolean(turn.side);
  byId("waiting-for").textContent =
    `Waiting for ${turn?.waiting.map(({ name }) => name).join("; ")}.`;
  if (!turn?.side) return;
  byId("score-round").href = entryUrl(turn.round, turn.side);
  byId("score-round").textContent = `Score round ${turn.round}`;
  byId("books-first").href = `${entryUrl(turn.round, turn.side)}?books`;
}

// A phone that has gone on with no connection is ahead of the server's round and openings.
function drawRoundInHand() {
  const round = roundInHand();
  const ahead = round > state.round && isOnItsOwn();
  say(byId("board-heading"), ahead ? `Round ${round}` : null);
  for (const stale of document.querySelectorAll("#starter, #quota, .chips > *"))
    stale.hidden = ahead;
  drawOpening(document.querySelector(".hero .opening"), ahead ? round : state.round);
}

function drawOpening(place, round) {
  if (!place) return;
  const ahead = round > state.round;
  const opening = openingByRound(state.profile, round);
  const isUnknown = ahead && opening === undefined;
  say(place.querySelector("span"), isUnknown ? "Opening when connected" : null);
  say(place.querySelector("b"), ahead ? (opening ?? "") : null);
  place.classList.toggle("in-words", /[a-z]/.test(place.querySelector("b").textContent));
}

function drawRoundOf(side) {
  const round = roundOf(side);
  byId(`side-${side.id}`)?.setAttribute("href", entryUrl(round, side));
  drawOpening(document.querySelector(`[data-side="${side.id}"] .opening`), round);
}

function drawUnsent(side) {
  const card = document.querySelector(`[data-side="${side.id}"]`);
  const held = waitingItems().filter(
    ({ key, round, trouble }) => trouble && key === queued(slotOf(round, side))?.key,
  );
  const lines = held.map(({ url, round, trouble, summary }) => {
    const why = trouble === "unreachable" ? "not yet sent" : "needs your answer";
    return { href: url, textContent: `Round ${round} ${why}: ${summary}` };
  });
  // Drawn again only for a change, or a retry would take the link from under a finger.
  if (card.dataset.unsent === JSON.stringify(lines)) return;
  card.dataset.unsent = JSON.stringify(lines);
  card.querySelectorAll(".unsent").forEach((line) => line.remove());
  card.append(...lines.map((line) => element("a", { ...line, className: "unsent" })));
}

function drawOwnChoice() {
  byId("own-side").hidden = !state.open;
  if (document.activeElement === ownChoice) return;
  const own = ownSide();
  const sides = state.sides.map(
    (side) => new Option(`Only ${side.name}`, side.id, false, side === own),
  );
  ownChoice.replaceChildren(new Option("Every side", ""), ...sides);
}

function draw() {
  drawNextTurn();
  drawRoundInHand();
  state.sides.forEach(drawRoundOf);
  state.sides.forEach(drawUnsent);
  drawOwnChoice();
}

ownChoice.addEventListener("change", () => {
  rememberOwnSide(state.sides.find(({ id }) => id === Number(ownChoice.value)));
  draw();
});

for (const change of ["outbox", "board", "reach"]) document.addEventListener(change, draw);
addEventListener("offline", draw);
