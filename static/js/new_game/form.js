// Runs New game: templates/games/new.html. It needs the site only for Fairest.

import { LoadedGame } from "../engine/loaded_game.js";
import { decksFor, describeDecks } from "../engine/profile.js";
import { counted } from "../engine/words.js";
import { nothing, render } from "../shared/html.js";
import "../shared/name_boxes.js";
import { part, say } from "../shared/page_parts.js";
import { fetchFromSite } from "../shared/site_replies.js";
import { inTab } from "../storage.js";
import { gamesOf } from "../store/copies.js";
import { chairs, lastTable, outline, plan } from "./drawing.js";
import { chooseRules, chosenRules, offerOwnSets, offered } from "./offered.js";
import { addTypedNames, forgetPartners, offerPlayer, seatPlayers, seated, watchPlayers } from "./players.js";
import { startAgain, startGame } from "./starting.js";
import { matchOf, shuffled, tableOf, usualSplit } from "./table.js";

// The players of this many games are offered.
const RECENT_GAMES = 30;
const form = /** @type {HTMLFormElement} */ (part("#new-game"));
const typed = /** @type {HTMLInputElement} */ (part("#typed"));
const isOnItsOwn = "onItsOwn" in form.dataset;
const draftKey = `draft ${location.pathname}`;
const sizes = Object.keys(offered.splits).map(Number);
const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];

// Until somebody picks the sides, they follow the players and the rules.
let pickedSides = "";
// Until somebody picks the rules, the draft leaves them to the page, which has the family's latest.
let pickedRules = "";
let fairestOrder = "";
let starting = false;

const splitsOnOffer = () => offered.splits[seated().length] ?? [];
const pickedSplit = () => splitsOnOffer().find(({ value }) => value === pickedSides);
const currentSplit = () =>
  pickedSplit() ?? usualSplit(splitsOnOffer(), seated().length, chosenRules().profile.table.side_size);
const currentTable = () => tableOf(seated().slice(0, most), currentSplit());
const orderAndSides = () => JSON.stringify([seated(), currentSplit()]);

/** @param {string} message */
const refuse = (message) => say(part("#refusal"), message, "error");

function draw() {
  const [table, split, rules] = [currentTable(), currentSplit(), chosenRules()];
  const decks = split ? counted(decksFor(rules.profile, table.seating.length), "deck") : "";
  const isOdd = split?.value === "singles" && !pickedSplit() && splitsOnOffer().some((each) => each.one_sits_out);
  const remark = table.sitting_out ? `${table.sitting_out} sits out` : isOdd ? "Play alone, or pick sides below" : "";
  const fairest = fairestOrder === orderAndSides() ? "Fairest, by your ratings: " : "";
  const match = `${fairest}${matchOf(table)}. Use ${describeDecks(rules.profile, table.seating.length)}.`;
  const reseats = { Shuffle: shuffle, ...("hasRatings" in part("#plan").dataset && { Fairest: evenOut }) };
  render(seated().length ? chairs(table, decks, remark) : nothing, part("#chairs"));
  render(split ? plan(splitsOnOffer(), split, match, reseats) : nothing, part("#plan"));
  for (const radio of part("#plan").querySelectorAll("input")) radio.checked = radio.value === split?.value;
  part("#outline").textContent = outline(rules.profile);
  const change = offered.family ? { search: `rules=${rules.value}` } : { hash: `change=${rules.value}&then=new` };
  Object.assign(document.querySelector("#change-rules") ?? {}, change);
}

function keepDraft() {
  if (!starting) inTab.write(draftKey, { order: seated(), sides: pickedSides, typed: typed.value, rules: pickedRules });
}

function changed() {
  part("#refusal").hidden = true;
  keepDraft();
  draw();
}

function shuffle() {
  forgetPartners();
  seatPlayers(shuffled(seated(), currentSplit()));
  changed();
}

async function evenOut() {
  const [body, asked] = [new FormData(form), orderAndSides()];
  for (const name of ["typed", "pair"]) body.delete(name);
  body.set("redraw", "fairest");
  try {
    const { order } = await (await fetchFromSite(location.pathname, { method: "POST", body })).json();
    if (asked !== orderAndSides()) return;
    forgetPartners();
    seatPlayers(order);
    fairestOrder = orderAndSides();
    changed();
  } catch {
    refuse("The site can't work out the fairest teams just now.");
  }
}

/**
 * Starts a game and opens it, unless an earlier tap has.
 * @param {() => Promise<string>} start Resolves to the game's address, or to "" to post the form instead.
 */
async function once(start) {
  if (starting) return;
  starting = true;
  const button = part(".action-bar button");
  const label = button.textContent;
  button.textContent = "Starting…";
  try {
    const address = await start();
    inTab.remove(draftKey);
    // So that Back, from the board, doesn't lead to a form that would start another.
    if (address) location.replace(address);
    else form.submit();
  } catch (error) {
    starting = false;
    button.textContent = label;
    refuse(/** @type {Error} */ (error).message);
  }
}

// With no site to say who played last, and by what rules, the phone's own games do.
function offerFromPhone() {
  const games = gamesOf(offered.family, RECENT_GAMES).filter(({ game, no_rematch }) => game.rules && !no_rematch);
  const names = games.flatMap(({ game }) => [...game.seats.map(({ name }) => name), game.sitting_out]);
  // The page has left out those of the family's players who are retired.
  for (const name of names.filter((each) => each && !offered.players[each]).sort((a, b) => a.localeCompare(b)))
    offerPlayer(name);
  const last = games.at(0)?.game;
  if (!last) return;
  // By name, since a new build may have changed them.
  const lastRules = offered.rules.find(({ profile }) => profile.name === last.profile.name);
  if (lastRules && !offered.family) chooseRules(lastRules.value);
  const sides = new LoadedGame(last).played.map(({ name }) => name).join(", ");
  const about = last.sitting_out ? `${last.sitting_out} comes in` : last.profile.name;
  part(".empty-table").replaceChildren();
  render(lastTable(sides, about, () => once(() => startAgain(games[0]))), part(".empty-table"));
}

function restoreDraft() {
  const draft = inTab.read(draftKey);
  if (!draft) return;
  typed.value ||= draft.typed;
  pickedSides = draft.sides ?? "";
  seatPlayers(draft.order);
  if (draft.rules && chooseRules(draft.rules)) pickedRules = draft.rules;
  else if (draft.rules) refuse("The rules that you picked are no longer on offer. Check the ones below.");
}

// The short form comes back with the rules that it saved.
function takeSavedRules() {
  const saved = new URLSearchParams(location.hash.slice(1)).get("rules");
  if (!saved || !chooseRules(saved)) return;
  pickedRules = saved;
  keepDraft();
  history.replaceState(null, "", location.pathname);
}

if (!offered.family) offerOwnSets();
if (isOnItsOwn) offerFromPhone();
if (!("sent" in form.dataset)) restoreDraft();
takeSavedRules();
draw();

watchPlayers(changed);
typed.addEventListener("input", keepDraft);
part("#which-rules").addEventListener("change", () => {
  pickedRules = chosenRules().value;
  changed();
});
part("#plan").addEventListener("change", ({ target }) => {
  pickedSides = /** @type {HTMLInputElement} */ (target).value;
  forgetPartners();
  changed();
});
form.addEventListener("partners", (event) => (pickedSides = /** @type {CustomEvent} */ (event).detail));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const isAdded = addTypedNames();
  changed();
  if (!isAdded) typed.focus();
  else if (currentSplit()) once(() => startGame(currentTable(), chosenRules(), !isOnItsOwn));
  else refuse(`A game takes ${fewest} to ${most} players, not ${seated().length}.`);
});
// Back may bring the page out of memory, from before its game began or its rules were changed.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
