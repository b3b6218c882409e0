// Runs New game with no server, on a page that extends templates/games/new_on_phone.html.

import "../shared/name_boxes.js";
import { copyOf, part, say } from "../shared/page_parts.js";
import { inTab } from "../storage.js";
import { drawChairs } from "./chairs.js";
import { addTypedNames, forgetPartners, offerPlayer, seatPlayers, seated, watchPlayers } from "./players.js";
import { matchOf, shuffled, tableOf } from "./table.js";

/** @import { Split, Table } from "./table.js" */
/**
 * @typedef {{ sides: string, rules: string, playAgain: () => unknown }} LastTable
 * @typedef {{ outline: string, split: Record<number, string>, decks: Record<number, string> }} Advice
 */

const form = part("#new-game");
const typed = /** @type {HTMLInputElement} */ (part("#typed"));
const rules = /** @type {HTMLSelectElement} */ (part("#rules"));
// As in new_game.js, since this page opens in place of that one when the site is out of reach.
const draftKey = `draft ${location.pathname}`;
/**
 * By the number of players.
 * @type {{
 *   splits: Record<number, Split[]>,
 *   edges: Record<number, Record<string, number>>,
 *   rules: Record<string, Advice>,
 * }}
 */
const tables = JSON.parse(part("#tables").textContent ?? "");
const sizes = Object.keys(tables.splits).map(Number);
const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];

// Until somebody picks the sides, they follow the players and the rules.
let pickedSides = "";
let starting = false;

const splitsOnOffer = () => tables.splits[seated().length] ?? [];
const splitCalled = (/** @type {string} */ value) =>
  splitsOnOffer().find((split) => split.value === value);
const currentSplit = () =>
  splitCalled(pickedSides) ?? splitCalled(tables.rules[rules.value].split[seated().length]);
const currentTable = () => tableOf(seated().slice(0, most), currentSplit(), rules.value);

/**
 * @param {object} options
 * @param {(table: Table) => unknown} options.start Stores the game and opens it, or throws.
 * @param {string[]} [options.names] Names to offer, besides the page's own.
 * @param {string} [options.rules] The rules to begin with.
 * @param {LastTable} [options.last] The last game, to offer Play again.
 */
export function runNewGame({ start, names = [], rules: usual, last }) {
  const draft = inTab.read(draftKey);
  for (const name of names) offerPlayer(name);
  // On a slow connection, the form may have been begun before this runs.
  const wanted = [draft?.rules, usual].find((value) => value in tables.rules);
  if (wanted && rules.selectedIndex === 0) rules.value = wanted;
  if (draft) {
    typed.value ||= draft.typed;
    pickedSides = draft.sides ?? "";
    seatPlayers(draft.order);
    if (draft.rules && wanted !== draft.rules) refuse("The rules that you picked are not on this phone. Pick others.");
    else if (draft.sendingId) say(part("#refusal"), "The site is out of reach. Start the game again, on this phone.");
  }
  if (last) offerPlayAgain(last);
  draw();

  watchPlayers(changed);
  typed.addEventListener("input", keepDraft);
  rules.addEventListener("change", changed);
  part("#plan").addEventListener("change", ({ target }) => {
    pickedSides = /** @type {HTMLInputElement} */ (target).value;
    forgetPartners();
    changed();
  });
  form.addEventListener("partners", (event) => (pickedSides = /** @type {CustomEvent} */ (event).detail));
  part("#shuffle").addEventListener("click", () => {
    forgetPartners();
    seatPlayers(shuffled(seated(), /** @type {Split} */ (currentSplit())));
    changed();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const added = addTypedNames();
    changed();
    const count = seated().length;
    if (!added) typed.focus();
    else if (currentSplit()) once(() => start(currentTable()));
    else refuse(`A game takes ${fewest} to ${most} players, not ${count}.`);
  });
  // Back may bring the page out of memory, from before its game began.
  addEventListener("pageshow", ({ persisted }) => persisted && starting && location.reload());
}

/** @param {LastTable} last */
function offerPlayAgain(last) {
  const offer = copyOf("#last-table");
  const [sides, button, played] = offer.children;
  sides.textContent = last.sides;
  played.textContent = last.rules;
  button.addEventListener("click", () => once(last.playAgain));
  form.querySelector(".empty-table")?.replaceChildren(...offer.children);
}

/**
 * Starts a game, unless an earlier tap has.
 * @param {() => unknown} start
 */
async function once(start) {
  if (starting) return;
  starting = true;
  try {
    await start();
    inTab.remove(draftKey);
  } catch (error) {
    starting = false;
    refuse(/** @type {Error} */ (error).message);
  }
}

/** @param {string} message */
const refuse = (message) => say(part("#refusal"), message, "error");

function keepDraft() {
  const draft = { order: seated(), sides: pickedSides, typed: typed.value, rules: rules.value };
  if (!starting) inTab.write(draftKey, draft);
}

function changed() {
  part("#refusal").hidden = true;
  keepDraft();
  draw();
}

function draw() {
  const [table, split, advice] = [currentTable(), currentSplit(), tables.rules[rules.value]];
  const playing = table.seating.length;
  const decks = split ? advice.decks[playing] : "";
  const alone = split?.value === "singles";
  const odd = alone && !splitCalled(pickedSides) && splitsOnOffer().some((s) => s.one_sits_out);
  const hint = odd ? "Play alone, or pick sides below" : "";
  const remark = table.sittingOut ? `${table.sittingOut} sits out` : hint;
  part("#chairs").replaceChildren(...drawChairs(table, tables.edges[playing] ?? {}, decks, remark));
  part("#outline").textContent = advice.outline;
  part("#plan").hidden = !split;
  part("#shuffle").hidden = alone;
  part("#match").textContent = split ? `${matchOf(table)}. Use ${decks}.` : "";
  drawSplits(split);
}

/** @param {Split | undefined} chosen */
function drawSplits(chosen) {
  const radios = () => [...part("#plan").querySelectorAll("input")];
  const count = String(seated().length);
  // Drawn afresh only for another number of players, so that a radio keeps the focus.
  if (part("#plan").dataset.players !== count) {
    part("#plan").dataset.players = count;
    for (const radio of radios()) radio.closest("label")?.remove();
    for (const { value, label } of splitsOnOffer()) {
      const choice = copyOf("#split");
      choice.querySelector("input")?.setAttribute("value", value);
      choice.querySelector("span")?.append(label);
      part("#shuffle").before(choice);
    }
  }
  for (const radio of radios()) radio.checked = radio.value === chosen?.value;
}
