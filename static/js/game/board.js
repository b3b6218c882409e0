// Shows the site's board, or the phone's own when it knows more. Then adds whose turn it is.

import { byId } from "../dom.js";
import { Board } from "../engine/board.js";
import { drawBoard } from "./drawing.js";
import { showServed } from "./live.js";
import { currentBoard, isServed, source } from "./source.js";
import {
  entryUrl,
  firstTurn,
  ownSide,
  rememberOwnSide,
  roundInHand,
  roundOf,
} from "./turns.js";

const ownChoice = byId("own-side-choice");
let drawnFrom = "site";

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
  byId("books-first").href = entryUrl(turn.round, turn.side, true);
}

function drawOwnChoice() {
  if (document.activeElement === ownChoice) return;
  const sides = currentBoard().played.map(({ name, id }) => new Option(`Only ${name}`, id));
  const options = [new Option("Every side", ""), ...sides];
  const isSame = (option, index) => option.isEqualNode(ownChoice[index]);
  if (options.length !== ownChoice.length || !options.every(isSame)) ownChoice.replaceChildren(...options);
  ownChoice.value = ownSide()?.id ?? "";
}

function drawScores(board) {
  // A phone that scores one side with no connection goes on ahead of the others' scores.
  const ahead = board && ownSide() && roundInHand() > board.round ? roundInHand() : undefined;
  const from = ahead || source.isAhead() ? JSON.stringify([source.url, board?.game, ahead]) : "site";
  if (from === drawnFrom) return;
  drawnFrom = from;
  if (from === "site") showServed();
  else drawBoard(ahead ? new Board(board.game, ahead) : board);
}

function draw({ type } = {}) {
  // Behind a form it can wait, but for other phones' scores, which are read aloud.
  if (byId("board-view").hidden && type !== "served") return;
  const board = currentBoard();
  drawScores(board);
  byId("own-side").hidden = !board?.is_open || !isServed() || byId("board").hidden;
  if (!board) return;
  drawNextTurn();
  for (const side of board.played)
    byId(`side-${side.id}`)?.setAttribute("href", entryUrl(roundOf(side), side));
  drawOwnChoice();
}

ownChoice.addEventListener("change", () => {
  rememberOwnSide(currentBoard().played.find(({ id }) => id === Number(ownChoice.value)));
  draw();
});

document.addEventListener("served", (event) => {
  event.preventDefault();
  if (drawnFrom === "site") drawnFrom = "";
  draw(event);
});
for (const change of ["outbox", "game", "reach", "view"]) document.addEventListener(change, draw);
addEventListener("offline", draw);
