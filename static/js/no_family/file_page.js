// Saving the phone's games as a file, and opening one.

import { discardedScores } from "../outbox/discarded.js";
import { element } from "../dom.js";
import { counted } from "../engine/words.js";
import { part, say } from "../shared/page_parts.js";
import { UNSENT_KEY, UNSENT_KIND, saveUnsent } from "../outbox/save_unsent.js";
import { announceChange } from "../outbox.js";
import { onPhone } from "../storage.js";
import { addGames } from "./add_games.js";
import { currentGames } from "./games.js";
import { NOT_OURS, WrongFile, gamesInText, parsed } from "./read_file.js";
import { addUnsent } from "./read_unsent.js";
import { whichCopy } from "./which_copy.js";
import { saveFile } from "./write_file.js";

/** @import { Copy } from "../store/records.js" */
/** @import { Answer } from "../store/joining.js" */

// Far more than a browser would store.
const MAX_FILE_SIZE = 20 * 1024 * 1024;
const picker = /** @type {HTMLInputElement} */ (part("#open-file"));
// Only a site has it, since only a site has families.
const unsent = document.getElementById("save-unsent");

function drawSave() {
  const count = currentGames().length;
  const label = count ? `Save a file of ${counted(count, "game")}` : "No games to save yet";
  part("#save-file").toggleAttribute("disabled", !count);
  part("#save-file span").textContent = label;
  if (!unsent) return;
  unsent.hidden = !onPhone.keys().some((key) => key.includes("/outbox/") && UNSENT_KEY.test(key));
  const isOnlyForFamily = !count && !unsent.hidden;
  part("#save-file").hidden = isOnlyForFamily;
  if (isOnlyForFamily) leadHome();
}

// Or the way back would lead to a New game that is not the family's.
function leadHome() {
  for (const selector of [".bar a", ".tabs a"]) part(selector).setAttribute("href", "/");
  part(".bar a").setAttribute("aria-label", "Home");
}

function drawDiscarded() {
  const lines = discardedScores().map(({ title, summary, discarded_at = 0 }) =>
    element("li", {}, element("b", {}, `${title}: `), `${summary}. Discarded ${new Date(discarded_at).toLocaleDateString()}.`),
  );
  part("#discarded ul").replaceChildren(...lines);
  part("#discarded").hidden = !lines.length;
}

/** @param {File} file */
async function open(file) {
  if (file.size > MAX_FILE_SIZE) throw new WrongFile(`${NOT_OURS} It is over 20 MB.`);
  const text = await file.text();
  if (parsed(text)?.kind === UNSENT_KIND) return openUnsent(parsed(text));
  add(gamesInText(text));
}

/** @type {(games: Copy[], answers?: Record<string, Answer>) => void} */
function add(games, answers) {
  const offered = JSON.parse(part("#profiles").textContent ?? "");
  const { message, isWhole, disputed } = addGames(games, offered, answers);
  const questions = disputed.map(({ game }) => whichCopy(game, (answer) => add(disputed, { [game.uid]: answer })));
  part("#which-copy").replaceChildren(...questions);
  part("#which-copy").hidden = !questions.length;
  part("#see-games").hidden = false;
  say(part("#opened"), message, isWhole ? "success" : "error");
  drawSave();
}

/** @param {object} file */
function openUnsent(file) {
  if (!unsent) throw new WrongFile("Those are a family's unsent scores. Open the file on its site.");
  say(part("#opened"), addUnsent(file), "success");
  announceChange();
}

picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  part("#which-copy").hidden = true;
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
unsent?.addEventListener("click", saveUnsent);
document.addEventListener("outbox", drawSave);
addEventListener("storage", drawSave);
addEventListener("pageshow", drawSave);
document.addEventListener("outbox", drawDiscarded);
drawSave();
drawDiscarded();
