// Shows a television's screenfuls of standings in turn, and keeps the screen awake.

import { stayAwake } from "../shared/awake.js";

const TURN = 12_000;
const pause = /** @type {HTMLElement} */ (document.getElementById("pause"));
const pageNumber = /** @type {HTMLElement} */ (document.getElementById("page-number"));
let shown = 0;
let isPaused = false;

function show() {
  const pages = document.querySelectorAll(".screenful");
  if (shown >= pages.length) shown = 0;
  pages.forEach((page, index) => page.toggleAttribute("hidden", index !== shown));
  pause.hidden = pages.length < 2;
  pageNumber.textContent = pause.hidden ? "" : `Page ${shown + 1} of ${pages.length}`;
}

setInterval(() => {
  if (!isPaused) shown += 1;
  show();
}, TURN);
pause.addEventListener("click", () => {
  isPaused = !isPaused;
  pause.textContent = isPaused ? "Carry on" : "Pause";
});
document.addEventListener("standings", show);
show();
stayAwake(true);
