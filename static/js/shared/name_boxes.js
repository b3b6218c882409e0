// A one-line box turns pasted lines into spaces. One marked data-names gets commas instead.

import { asOneLine } from "./names.js";

/**
 * @param {Event} event
 * @param {string} text What the event is about to put in its box.
 */
function insertAsList(event, text) {
  const box = event.target;
  const isList = /[\r\n\t]/.test(text) && text.trim();
  if (!(box instanceof HTMLInputElement && "names" in box.dataset && isList)) return;
  event.preventDefault();
  box.setRangeText(asOneLine(text), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("paste", (event) => {
  insertAsList(event, event.clipboardData?.getData("text") ?? "");
});
// A phone's keyboard may type its clipboard in, with no paste event.
document.addEventListener("beforeinput", (event) => insertAsList(event, event.data ?? ""));
