// With no site to ask, the phone ends a game, settles who went out and plays again by itself.

import { Refused } from "../engine/record.js";
import { render } from "./partials.js";
import { baseContext, ownLinks } from "./drawing.js";
import { refusalIn } from "./refusals.js";
import { currentBoard, source } from "./source.js";
import { amendScore, isOnItsOwn } from "./turns.js";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (part("options"));

const openRounds = () => currentBoard()?.scoreboard.rounds.filter(({ waiting }) => waiting.length) ?? [];
const unfinishedRounds = () =>
  openRounds().flatMap(({ tallies, number }) => (tallies.some(Boolean) ? number : []));

/** @param {boolean} ending True to ask before ending the game. */
function showOptions(ending) {
  part("game-options").innerHTML = render("games/board/_options.html", {
    ...baseContext(currentBoard()),
    links: ownLinks(),
    in_family: part("game").dataset.family,
    ending,
    unfinished: unfinishedRounds(),
    play_off: openRounds().some(({ play_off }) => play_off.length),
  });
  part("more-options").hidden = ending;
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
