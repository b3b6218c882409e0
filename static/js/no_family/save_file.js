// Hands the phone's games to the browser, as a file to keep.

import { download, jsonFile } from "../shared/download.js";
import { currentGames } from "./games.js";
import { gamesAsText } from "./write_file.js";

/** @import { PhoneGame } from "../store/records.js" */

/** @param {PhoneGame[]} games The newest first. */
export const fileOf = (games) => jsonFile("games", gamesAsText([...games].reverse()));

export const saveFile = () => download(fileOf(currentGames()));
