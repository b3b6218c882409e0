// After leaving a family: clear all that the phone kept of it.

import { announceChange } from "./outbox.js";
import { familyKey, inTab, onPhone } from "./storage.js";

const prefix = familyKey(document.querySelector("[data-forget-family]").dataset.forgetFamily);
onPhone
  .keys()
  .filter((key) => key.startsWith(prefix))
  .forEach(onPhone.remove);
inTab.keys().forEach(inTab.remove);
window.caches?.delete(prefix);
announceChange();
