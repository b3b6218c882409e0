// Leads from the front page, or a family's Home, to the games that live on this phone.

import { counted } from "../engine/words.js";
import { part } from "../shared/page_parts.js";
import { currentGames } from "./games.js";

addEventListener("pageshow", () => {
  const count = currentGames().length;
  part("#phone-games").hidden = !count;
  part("#phone-games span").textContent = `${counted(count, "game")} kept only on this phone`;
});
