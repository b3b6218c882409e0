// Moves the phone's games into a family. A game leaves the phone only once the site has all of it.

import { counted, listed } from "../engine/words.js";
import { keyOf } from "../shared/names.js";
import { part, say } from "../shared/page_parts.js";
import { readGame } from "../store/records.js";
import { fetchFromSite } from "../shared/site_replies.js";
import { inTab } from "../storage.js";
import { currentGames, removeGame } from "./games.js";
import { resultOf } from "./results.js";
import { fileOf } from "./save_file.js";

/** @import { PhoneGame } from "../store/records.js" */
/** @typedef {Record<string, { family: string, url: string, whole: boolean }>} Places */

const NEW_FAMILY = "scorer/new-family";
const PATIENCE = 60_000;
const notice = part("#moved");
const families = /** @type {HTMLFormElement[]} */ ([...document.querySelectorAll("[data-family]")]);
const questions = /** @type {HTMLFormElement} */ (part("#questions"));
let moving = false;

function draw() {
  const count = currentGames().length;
  part("#how-many").textContent = `This phone has ${counted(count, "game")} to move.`;
  questions.hidden = moving || !questions.childElementCount;
  part("#choices").hidden = moving || !count || !questions.hidden;
  if (!count && notice.hidden) say(notice, "This phone has no games to move.");
}

/**
 * @param {HTMLFormElement} form The family's.
 * @param {FormData} [answers] To the questions that the site asked the first time.
 */
async function move(form, answers) {
  const games = currentGames();
  if (moving || !games.length) return;
  moving = true;
  say(notice, "Moving…");
  draw();
  const { games: places, questions: asked, refusal } = await send(form, games, answers);
  moving = false;
  if (asked) ask(form, asked);
  else if (places) {
    questions.replaceChildren();
    finish(games, places);
    part("#onward").textContent = `Go to ${form.dataset.family}`;
    part("#onward").setAttribute("href", form.dataset.home ?? "");
    part("#onward").hidden = false;
  } else {
    say(notice, `${inPlainWords(refusal, games)} Your games are still on this phone.`, "error");
  }
  draw();
}

/** @type {(form: HTMLFormElement, html: string) => void} */
function ask(form, html) {
  say(notice, "Nothing has moved yet. Please check this first.");
  questions.innerHTML = html;
  questions.onsubmit = (event) => {
    event.preventDefault();
    move(form, new FormData(questions));
  };
}

/**
 * @type {(form: HTMLFormElement, games: PhoneGame[], answers?: FormData) =>
 *   Promise<{ games?: Places, questions?: string, refusal: string }>}
 */
async function send(form, games, answers) {
  const body = new FormData(form);
  answers?.forEach((value, name) => body.append(name, value));
  body.append("file", fileOf(games));
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE);
  try {
    const reply = await fetchFromSite(form.action, { method: "POST", body, signal: patience.signal });
    if (reply.headers.get("Content-Type") === "application/json") return await reply.json();
    return { refusal: "The site couldn't take them just now. Reload this page and try again." };
  } catch {
    return { refusal: "The site is out of reach. Try again when you are back." };
  }
}

/**
 * Names the game that a refusal gives by its place in the file, where the oldest is first.
 * @type {(refusal: string, games: PhoneGame[]) => string}
 */
const inPlainWords = (refusal, games) =>
  refusal.replace(/^games\[(\d+)\]\S*/, (_, n) => `${resultOf(games[games.length - n]).match}:`);

/** @type {(games: PhoneGame[], places: Places) => void} */
function finish(games, places) {
  // Another tab may have scored while they were on their way.
  const isWhole = (/** @type {PhoneGame} */ { uid, updated_at }) =>
    places[uid].whole && readGame(uid)?.updated_at === updated_at;
  const staying = games.filter((game) => !isWhole(game));
  const moved = games.filter(isWhole).map(({ uid }) => ({ uid, ...places[uid] }));
  for (const { uid, family, url } of moved) removeGame(uid, { family, url });

  const sentences = [...new Set(moved.map(({ family }) => family))].map((name) => {
    const count = moved.filter(({ family }) => family === name).length;
    return `${counted(count, "game is", "games are")} now in ${name}.`;
  });
  if (staying.length) {
    const which = listed(staying.map((game) => resultOf(game).match));
    sentences.push(
      `${places[staying[0].uid].family} has changed or deleted its copy of ${which}.`,
      "This phone's copy stays here. Move it again to settle that.",
    );
  }
  say(notice, sentences.join(" "), staying.length ? "" : "success");
}

for (const form of families) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    move(form);
  });
}

// A new family's form leads back here, and the games follow with no further tap.
document.querySelector("#new-family")?.addEventListener("submit", () => {
  inTab.write(NEW_FAMILY, /** @type {HTMLInputElement} */ (part("#new-family [name=name]")).value);
});
const awaited = keyOf(inTab.read(NEW_FAMILY) ?? "");
inTab.remove(NEW_FAMILY);
const made = families.find((form) => keyOf(form.dataset.family ?? "") === awaited);

draw();
if (made) move(made);
addEventListener("pageshow", ({ persisted }) => persisted && draw());
