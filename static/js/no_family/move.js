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
/** @type {string | null} The questions that are on the page, or null if none have been fetched. */
let asked = null;
let showsOutcome = false;

function draw() {
  const [move, count] = [waitingMove(), currentGames().length];
  part("#how-many").textContent = `This phone has ${counted(count, "game")} to move.`;
  part("#choices").hidden = Boolean(move) || !count;
  part("#cancel").hidden = !move?.trouble;
  questions.hidden = !move?.stalled;
  if (move?.why) return refuse(move);
  if (move) showsOutcome = false;
  if (move?.stalled) return ask(move.key);
  asked = null;
  if (move?.trouble) say(notice, "Your games are still on this phone. They move as soon as the site answers.");
  else if (move) say(notice, "Moving…");
  else if (!showsOutcome && count) notice.hidden = true;
  else if (!showsOutcome) say(notice, "This phone has no games to move.");
}

/** @param {string} key */
function ask(key) {
  say(notice, "Nothing has moved yet. Please check this first.");
  // Another page got the questions, so this one fetches them afresh.
  if (asked === null) send(key);
  asked ??= "";
}

/** @param {{key: string, why: string, step: import("../outbox/move.js").Move}} move */
function refuse({ key, why, step }) {
  // A refusal gives a game by its place in the file.
  const said = why.replace(/^games\[(\d+)\]\S*/, (place, n) => {
    const copy = gamesToMove(step).reverse()[n - 1];
    return copy ? `${matchOf(copy.game)}:` : place;
  });
  say(notice, `${said} Your games are still on this phone.`, "error");
  showsOutcome = true;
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
  showsOutcome = true;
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
  sayWhereTheyAre(reply.games);
});

questions.addEventListener("submit", (event) => {
  event.preventDefault();
  const move = waitingMove();
  if (!move?.stalled) return;
  enqueue({ ...move, values: Object.fromEntries(new FormData(questions)), trouble: undefined, stalled: false });
  send(move.key);
});

part("#cancel").addEventListener("click", () => discard(waitingMove()?.key));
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
