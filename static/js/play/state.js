// The table as this phone has it: the site's latest screen, and what the player has done since.

import { part } from "../shared/page_parts.js";

/** @import { OnlineScreen, Screen } from "./types.js" */

export const form = /** @type {HTMLFormElement} */ (part("#table"));
export const trouble = part("#trouble");
/** @type {Screen} */
const first = JSON.parse(part("#screen").textContent ?? "");

export const state = {
  screen: first,
  bar: first.bar,
  // Whether the bar is still the one for an earlier choice of cards.
  isStale: false,
  // The keys of the chosen cards, and the place of the meld that they are to join.
  chosen: chosenIn(first),
  onto: first.own?.onto ?? null,
  // Another side's book that is spread out.
  fanned: "",
  /** @type {{key: string, from: string[]} | null} The card under a finger, and the order of the hand when it was taken up. */
  dragged: null,
};

export const onlineScreen = () => /** @type {OnlineScreen} */ (state.screen);

/** @param {Screen} screen */
export function chosenIn({ own }) {
  return new Set(own?.hand.filter((held) => held.is_chosen).map(({ key }) => key));
}

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll(selector))];
