// What a game's page adds for a game that lives on this phone.

import { element } from "../dom.js";
import { LoadedGame } from "../engine/loaded_game.js";
import { boardNotices } from "../game/showing.js";
import { anyCopyAt, gameKey } from "../store/records.js";
import { keepSafe } from "../outbox/safekeeping.js";
import { saveFile } from "./write_file.js";
import { forgetOpenGame, noteOpenGame, noteShownGame } from "./way_back.js";

const notices = element("div");

function follow() {
  const copy = anyCopyAt(gameKey("", location.hash.slice(1).split("/")[0]));
  if (copy?.moved) location.replace(copy.moved.url);
  if (!copy || copy.removed_at) return forgetOpenGame();
  const address = `${location.pathname}#${copy.game.uid}/`;
  noteShownGame(address);
  if (new LoadedGame(copy.game).is_open) {
    notices.remove();
    return noteOpenGame(address);
  }
  forgetOpenGame();
  // Once the game is over, so that it never stands between the table and a score.
  boardNotices.append(notices);
  keepSafe(notices, { saveFile });
}

for (const change of ["pageshow", "hashchange", "storage"]) addEventListener(change, follow);
for (const change of ["game", "outbox"]) document.addEventListener(change, follow);
navigator.storage?.persist?.().catch(() => {});
