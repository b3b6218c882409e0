// The page that puts a move into a family in the outbox, and shows what comes of it.

import { counted, listed } from "../engine/words.js";
import { gamesToMove } from "../outbox/move.js";
import { discard, enqueue, isMove, outboxKey, send, waitingItems } from "../outbox.js";
import { keyOf } from "../shared/names.js";
import { part, say } from "../shared/page_parts.js";
import { LATEST_FORMAT, familyKey, inTab } from "../storage.js";
import { currentGames } from "./games.js";
import { matchOf } from "./results.js";

const NEW_FAMILY = "scorer/new-family";
const notice = part("#moved");
const families = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-family]")]);
const questions = /** @type {HTMLFormElement} */ (part("#questions"));
const waitingMove = () => waitingItems().find(isMove);
let asked = "";

function draw() {
  const [move, count] = [waitingMove(), currentGames().length];
  part("#how-many").textContent = `This phone has ${counted(count, "game")} to move.`;
  part("#choices").hidden = Boolean(move) || !count;
  part("#cancel").hidden = !move?.trouble;
  questions.hidden = !move?.stalled;
  if (move?.why) refuse(move);
  else if (move?.stalled) say(notice, "Nothing has moved yet. Please check this first.");
  else if (move?.trouble) say(notice, "Your games are still on this phone. They move as soon as the site answers.");
  else if (move) say(notice, "Moving…");
  else if (!count && notice.hidden) say(notice, "This phone has no games to move.");
}

/** @param {{key: string, why: string, step: import("../outbox/move.js").Move}} move */
function refuse({ key, why, step }) {
  // A refusal gives a game by its place in the file.
  const said = why.replace(/^games\[(\d+)\]\S*/, (place, n) => {
    const copy = gamesToMove(step).reverse()[n - 1];
    return copy ? `${matchOf(copy.game)}:` : place;
  });
  say(notice, `${said} Your games are still on this phone.`, "error");
  discard(key);
}

/** @param {HTMLElement} button A family's. */
function moveInto({ dataset: { family = "", name } }) {
  const games = currentGames().map(({ key }) => key);
  if (waitingMove() || !games.length) return;
  const key = outboxKey(`${familyKey(family)}no-family`, "move");
  const about = { url: "/scorer/move/", title: `the move into ${name}`, summary: counted(games.length, "game") };
  enqueue({ key, step: { type: "move", family, games }, format: LATEST_FORMAT, ...about });
  send(key);
}

/** @param {import("../outbox/move.js").Places} places */
function sayWhereTheyAre(places) {
  const moved = Object.values(places).flatMap(({ whole, family }) => (whole ? family : []));
  const sentences = [...new Set(moved)].map((name) => {
    const count = moved.filter((family) => family === name).length;
    return `${counted(count, "game is", "games are")} now in ${name}.`;
  });
  const staying = currentGames().flatMap(({ game }) => (places[game.uid] ? game : []));
  if (staying.length) {
    sentences.push(
      `${places[staying[0].uid].family} has changed or deleted its copy of ${listed(staying.map(matchOf))}.`,
      "This phone's copy stays here. Move it again to settle that.",
    );
  }
  say(notice, sentences.join(" "), staying.length ? "" : "success");
}

document.addEventListener("outbox:reply", (event) => {
  const { item, reply } = /** @type {CustomEvent} */ (event).detail;
  if (!isMove(item)) return;
  // The same questions again must not wipe their answers.
  if (reply.questions !== asked) questions.innerHTML = asked = reply.questions ?? "";
  if (!reply.saved) return;
  const name = families.find(({ dataset }) => dataset.family === item.step.family)?.dataset.name;
  const onward = { href: `/families/${item.step.family}/`, textContent: `Go to ${name}`, hidden: false };
  Object.assign(part("#onward"), onward);
  // The outbox still has the move, and `draw` would say so.
  queueMicrotask(() => sayWhereTheyAre(reply.games));
});

questions.addEventListener("submit", (event) => {
  event.preventDefault();
  const move = waitingMove();
  if (!move?.stalled) return;
  enqueue({ ...move, values: Object.fromEntries(new FormData(questions)), trouble: undefined, stalled: false });
  send(move.key);
});

part("#cancel").addEventListener("click", () => {
  notice.hidden = true;
  discard(waitingMove()?.key);
});
for (const button of families) button.addEventListener("click", () => moveInto(button));

// A new family's form leads back here, and the games follow with no further tap.
document.querySelector("#new-family")?.addEventListener("submit", () => {
  inTab.write(NEW_FAMILY, /** @type {HTMLInputElement} */ (part("#new-family [name=name]")).value);
});
const made = families.find(({ dataset }) => keyOf(dataset.name ?? "") === keyOf(inTab.read(NEW_FAMILY) ?? ""));
inTab.remove(NEW_FAMILY);

document.addEventListener("outbox", draw);
draw();
if (made) moveInto(made);
// The questions are asked afresh, since the family's games may have changed.
else if (waitingMove()?.stalled) send(waitingMove().key);
