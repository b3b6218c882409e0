// Puts a fresh table on the screen, and keeps the chosen cards, the focus and the scroll.
// It then fires "shown" on the form.

import { updateChoices } from "./choices.js";
import { form, state, swapParts } from "./parts.js";
import { sortHand } from "./sorting.js";
import { listen } from "./speech.js";
import { findHand, holdHand, showChosen, startAfresh } from "./steady_hand.js";

// The parts that a player changes as she chooses.
export const OWN_PARTS = ["ours", "hand", "buttons"];
// A question may open over the hand, just as a finger comes down on a card.
const UNANSWERABLE_MS = 1000;
const hasQuestion = () => Boolean(form.querySelector(".question"));
export const isLesson = form.classList.contains("in-lesson");

/**
 * @param {DocumentFragment} fresh
 * @param {string | null} pressed The name of the button that it answers, or null for others' moves.
 * @param {HTMLInputElement[]} kept What is to stay chosen.
 */
export function show(fresh, pressed, kept) {
  const focused = form.contains(document.activeElement) ? document.activeElement : null;
  const hadResult = !document.getElementById("result")?.hidden;
  const hadQuestion = hasQuestion();
  const { deal } = state().dataset;
  const readTo = document.getElementById("played")?.scrollTop ?? 0;
  const [announce, putHandBack] = [listen(), holdHand(!pressed)];
  const swapped = swapParts(fresh, pressed ? OWN_PARTS : []);
  if (hasQuestion() && !hadQuestion) holdAnswers();
  const isNewDeal = deal !== state().dataset.deal;
  if (!isNewDeal) for (const { id } of kept) Object.assign(document.getElementById(id) ?? {}, { checked: true });
  if (swapped.some(({ id }) => id === "hand")) sortHand();
  document.getElementById("played")?.scrollTo(0, readTo);
  if (isNewDeal || hadResult === document.getElementById("result")?.hidden) startAfresh();
  else if (!isLesson) putHandBack();
  if (pressed === "hint") showChosen();
  if (pressed === "move" && !isLesson) findHand();
  // After a hint, the next thing to press is what it advises.
  if (pressed === "hint") refocus("act");
  else if (focused && !focused.isConnected) refocus(focused.id);
  announce(swapped);
  if (kept.length && swapped.some(({ id }) => id === "buttons")) updateChoices();
  form.dispatchEvent(new Event("shown"));
}

/** @param {string} text What the tab says before the site's name. */
export function setTitle(text) {
  document.title = `${text} ${document.title.slice(document.title.lastIndexOf("·"))}`;
}

function holdAnswers() {
  form.classList.add("just-asked");
  setTimeout(() => form.classList.remove("just-asked"), UNANSWERABLE_MS);
}

/** @param {string} id */
function refocus(id) {
  (document.getElementById(id) ?? document.getElementById("act"))?.focus({ preventScroll: true });
}

sortHand();
if (!location.hash) startAfresh();
