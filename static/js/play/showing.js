// Takes a fresh screen from the site, and then fires "shown" on the form.

import { updateChoices } from "./choices.js";
import { draw, focusOn } from "./drawing.js";
import { listen } from "./speech.js";
import { chosenIn, form, state } from "./state.js";
import { findHand, showChosen } from "./steady_hand.js";

/** @import { Screen } from "./types.js" */

// A question may open over the hand, just as a finger comes down on a card.
const UNANSWERABLE_MS = 1000;

/**
 * @param {Screen} fresh
 * @param {string | null} pressed The name of the button that it answers, or null for others' moves.
 * @param {{chosen: Set<string>, onto: number | null}} kept What is to stay chosen.
 */
export function show(fresh, pressed, kept = state) {
  const was = state.screen;
  const announce = listen(Boolean(pressed));
  // The turn is still hers, with no move made, so her hint and her buttons stand.
  const isSameTable = fresh.stamp === was.stamp && JSON.stringify(fresh.sides) === JSON.stringify(was.sides);
  const isSameTurn = !pressed && isSameTable && fresh.likely && was.likely;
  if (isSameTurn) fresh.likely = was.likely;
  else Object.assign(state, { bar: fresh.bar, isStale: false });
  const isSameDeal = fresh.deal === was.deal;
  const chosen = isSameDeal && fresh.own ? fresh.own.hand.filter(({ key }) => kept.chosen.has(key)) : [];
  const onto = isSameDeal ? kept.onto : null;
  state.chosen = new Set([...chosenIn(fresh), ...chosen.map(({ key }) => key)]);
  state.onto = fresh.own?.onto ?? onto;
  if (!isSameDeal) state.fanned = "";
  state.screen = fresh;
  draw(!pressed);
  if (fresh.bar.question && !was.bar.question) holdAnswers();
  if (pressed === "move" && !fresh.lesson) findHand();
  if (pressed === "hint") {
    showChosen();
    // The next thing to press is what it advises.
    focusOn("act");
  }
  announce();
  if (!isSameTurn && (chosen.length || onto !== null)) updateChoices();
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
