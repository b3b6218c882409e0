// A one-line box turns pasted lines into spaces. One marked data-names gets commas instead.

import { asOneLine } from "./names.js";

document.addEventListener("paste", (event) => {
  const box = event.target;
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (!(box instanceof HTMLInputElement && "names" in box.dataset && /[\r\n\t]/.test(pasted))) return;
  event.preventDefault();
  box.setRangeText(asOneLine(pasted), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
