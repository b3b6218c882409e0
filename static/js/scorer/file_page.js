// Saving the phone's games as a file, and opening one.

import { counted } from "../engine/words.js";
import { part, say } from "../page_parts.js";
import { addGames } from "./add_games.js";
import { currentGames } from "./games.js";
import { NOT_OURS, WrongFile, gamesInText } from "./read_file.js";
import { saveFile } from "./save_file.js";

// Far more than a browser would store.
const MAX_FILE_SIZE = 20 * 1024 * 1024;
const picker = /** @type {HTMLInputElement} */ (part("#open-file"));

function drawSave() {
  const count = currentGames().length;
  const label = count ? `Save a file of ${counted(count, "game")}` : "No games to save yet";
  part("#save-file").toggleAttribute("disabled", !count);
  part("#save-file span").textContent = label;
}

/** @param {File} file */
async function open(file) {
  if (file.size > MAX_FILE_SIZE) throw new WrongFile(`${NOT_OURS} It is over 20 MB.`);
  const games = gamesInText(await file.text());
  const { message, isWhole } = addGames(games, JSON.parse(part("#profiles").textContent ?? ""));
  part("#see-games").hidden = false;
  say(part("#opened"), message, isWhole ? "success" : "error");
}

picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  try {
    if (file) await open(file);
  } catch (error) {
    const message = error instanceof WrongFile ? error.message : "That file couldn't be read.";
    say(part("#opened"), message, "error");
  }
  // So that the same file can be picked again.
  picker.value = "";
  drawSave();
});
part("#save-file").addEventListener("click", saveFile);
addEventListener("storage", drawSave);
addEventListener("pageshow", drawSave);
drawSave();
