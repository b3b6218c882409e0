// After leaving a family or one game: clear all that the phone kept of it.

import { dropLostPages } from "./out_of_reach/kept_pages.js";
import { announceChange } from "./outbox.js";
import { familyKey, inTab, onPhone } from "./storage.js";

const { forgetFamily, forgetGame } = document.querySelector("[data-forget-family]").dataset;
const prefix = familyKey(forgetFamily) + (forgetGame && `game-${forgetGame}`);
onPhone.removeUnder(prefix);
if (forgetGame) dropLostPages();
else {
  inTab.keys().forEach(inTab.remove);
  window.caches?.delete(prefix);
}
announceChange();
