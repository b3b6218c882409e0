// With no site to ask, the phone ends a game, settles who went out and plays again by itself.

import { Refused } from "../engine/record.js";
import { render } from "../partials.js";
import { baseContext, ownLinks } from "./drawing.js";
import { refusalIn } from "./refusals.js";
import { currentBoard, source } from "./source.js";
import { amendScore, isOnItsOwn } from "./turns.js";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (part("options"));

/** @param {boolean} ending True to ask before ending the game. */
function showOptions(ending) {
  const board = currentBoard();
  const open = board?.scoreboard.rounds.filter(({ waiting }) => waiting.length) ?? [];
  part("game-options").innerHTML = render("games/board/_options.html", {
    ...baseContext(board),
    links: ownLinks(),
    in_family: part("game").dataset.family,
    ending,
    unfinished: open.filter(({ tallies }) => tallies.some(Boolean)).map(({ number }) => number),
    play_off: open.some(({ play_off }) => play_off.length),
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
 * @param {string} type
 * @param {HTMLFormElement} form
 */
function change(type, form) {
  if (type === "went_out") settleGoingOut(form);
  else if (type !== "play_again") source.declare(/** @type {any} */ ({ type, drop: new FormData(form).has("drop") }));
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
