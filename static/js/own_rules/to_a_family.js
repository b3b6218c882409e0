// Sends on the rules that the phone's own page of rules has left for a family to keep.

import { part } from "../shared/page_parts.js";
import { inTab } from "../storage.js";

const KEY = "scorer/rules-for-a-family";
const profile = inTab.read(KEY);
if (profile) {
  inTab.remove(KEY);
  const box = /** @type {HTMLInputElement} */ (part("[name=sent]"));
  box.value = JSON.stringify(profile);
  box.form?.submit();
}
// Back must find a form that reads a page again.
addEventListener("pageshow", ({ persisted }) => persisted && Object.assign(part("[name=sent]"), { value: "" }));
