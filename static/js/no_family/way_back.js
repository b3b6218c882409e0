// Makes the Score tab lead back to the game on this phone that was open, as after a look at its rules.

import { inTab } from "../storage.js";

const KEY = "scorer/open-game";
const SHOWN = "scorer/shown-game";

/** @param {string} address */
export const noteShownGame = (address) => inTab.write(SHOWN, address);

/** Returns the address of the game that was last on the screen, even if it is over. */
export const shownGame = () => /** @type {string} */ (inTab.read(SHOWN) ?? "");

/** @param {string} address */
export const noteOpenGame = (address) => inTab.write(KEY, address);

export const forgetOpenGame = () => inTab.remove(KEY);

export function leadBackToGame() {
  const address = inTab.read(KEY);
  if (address) document.querySelector(".tabs a")?.setAttribute("href", address);
}
