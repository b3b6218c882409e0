// With no site to ask, the phone ends a game, settles who went out and plays again by itself.

import { element } from "../dom.js";
import { Refused } from "../engine/record.js";
import { listed } from "../engine/words.js";
import { fragmentOf, html } from "../shared/html.js";
import { copyOf, part } from "../shared/page_parts.js";
import { ownLinks } from "./board.js";
import { postButton } from "./board_parts.js";
import { refusalIn } from "./refusals.js";
import { currentBoard, source } from "./source.js";
import { amendScore, isOnItsOwn } from "./turns.js";

const dialog = /** @type {HTMLDialogElement} */ (part("#options"));

const openRounds = () => currentBoard()?.scoreboard.rounds.filter(({ waiting }) => waiting.length) ?? [];
const unfinishedRounds = () =>
  openRounds().flatMap(({ tallies, number }) => (tallies.some(Boolean) ? number : []));

/** What the phone offers by itself, in place of games/menu.html. */
function optionsView() {
  const [board, links] = [currentBoard(), ownLinks()];
  /** @type {(change: string, label: string) => unknown} */
  const offer = (change, label) => (links[change] ? postButton({ url: source.url, links }, change, label) : "");
  const playOn = board?.game.declared ? offer("resume", "Carry on playing") : offer("another_round", "Play one more round");
  return html`<h2 id="options-title">This game</h2>
    ${board?.is_open && links.end ? html`<button class="wide" type="button" data-ending>End early, with a winner</button>` : ""}
    ${board?.is_open ? offer("abandon", "Abandon, with no winner") : board?.game.totals_only ? "" : playOn}
    ${offer("play_again", "Play again")}
    ${part("#game").dataset.family ? html`<p class="quiet">Other options need a connection.</p>` : ""}`;
}

/** Fills in the page's copy of games/_end_form.html. */
function endingView() {
  const [form, unfinished] = [copyOf("#end-form"), unfinishedRounds().map(String)];
  const isPlayOff = openRounds().some(({ play_off }) => play_off.length);
  const leaveOut = part("#leave-out", form);
  leaveOut.append(...unfinished.map((value) => element("input", { type: "hidden", name: "unfinished", value })));
  part("span span", leaveOut).textContent = listed(unfinished);
  if (isPlayOff || !unfinished.length) leaveOut.remove();
  if (!isPlayOff) part("#shared-win", form).remove();
  part("[data-close]", form).setAttribute("href", source.url);
  return html`<h2 id="options-title">End the game now?</h2>${form}`;
}

/** @param {boolean} ending True to ask before ending the game. */
function showOptions(ending) {
  part("#game-options").replaceChildren(fragmentOf(ending ? endingView() : optionsView()));
  part("#more-options").hidden = ending;
  if (dialog.open) dialog.querySelector("button")?.focus();
  else dialog.showModal();
}

/** @param {HTMLFormElement} form A claimant's button, whose action names the round and the side. */
function settleGoingOut(form) {
  const [round, kept] = form.action.split("/").slice(-4).map(Number);
  const claimants = currentBoard()?.rounds[round - 1].claimants ?? [];
  for (const side of claimants.filter(({ id }) => id !== kept))
    amendScore(round, side, { went_out: "" }, "Did not go out");
}

/**
 * Ends the game. Unfinished rounds count only if the form showed them all, and was told so.
 * @param {HTMLFormElement} form
 */
function endGame(form) {
  const sent = new FormData(form);
  const kept = sent.has("drop") ? [] : sent.getAll("unfinished").map(Number);
  const unseen = kept.length ? unfinishedRounds().filter((number) => !kept.includes(number)) : [];
  if (unseen.length)
    throw new Refused(`Round ${unseen[0]} has just been begun. Tap Keep playing, and look again.`);
  source.declare({ type: "end", drop: !kept.length });
}

/**
 * @param {string} type
 * @param {HTMLFormElement} form
 */
function change(type, form) {
  if (type === "went_out") settleGoingOut(form);
  else if (type === "end") endGame(form);
  else if (type !== "play_again") source.declare(/** @type {any} */ ({ type }));
  else document.dispatchEvent(new CustomEvent("go", { detail: source.playAgain?.() }));
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const type = form.dataset.change ?? "";
  const isOwn = type === "went_out" || ownLinks()[type];
  if (!isOwn || !(isOnItsOwn() || dialog.contains(form))) return;
  event.preventDefault();
  try {
    change(type, form);
    dialog.close();
    if (type !== "went_out") scrollTo(0, 0);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    form.prepend(refusalIn(form, error.message));
  }
});

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("#open-options") && isOnItsOwn()) showOptions(false);
  else if (target.closest("[data-ending]")) showOptions(true);
  else if (target.closest("#options [data-close]")) dialog.close();
  else return;
  event.preventDefault();
});
addEventListener("popstate", () => dialog.close());
