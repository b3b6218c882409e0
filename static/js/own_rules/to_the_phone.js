// Keeps rules that were checked on the site as one of this phone's sets, and goes on to New game.

import { part, say } from "../shared/page_parts.js";
import { keepSet, namedApart } from "./sets.js";

const notice = part("#keeping");
try {
  const { value } = keepSet(namedApart(JSON.parse(part("#rules-to-keep").textContent ?? "")));
  location.replace(`${notice.dataset.next}#rules=${value}`);
} catch (error) {
  say(notice, /** @type {Error} */ (error).message, "error");
}
