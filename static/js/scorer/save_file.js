// Hands the phone's games to the browser, as a file to keep.

import { element } from "../dom.js";
import { today } from "../starting.js";
import { currentGames } from "./games.js";
import { gamesAsText } from "./write_file.js";

/** @import { PhoneGame } from "../phone_games.js" */

/** @param {PhoneGame[]} games The newest first. */
export const fileOf = (games) =>
  new File([gamesAsText([...games].reverse())], `hand-and-foot-games-${today()}.json`, {
    type: "application/json",
  });

export function saveFile() {
  const file = fileOf(currentGames());
  element("a", { href: URL.createObjectURL(file), download: file.name }).click();
}
