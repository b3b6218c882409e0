// Shows each piece of an online table's news once, for a while, over the top of the screen.

import { inTab } from "../storage.js";
import { all, form } from "./parts.js";
import { say } from "./speech.js";

const SHOWN_FOR = 15_000;
const MAX_SHOWN = 3;
const READ = `play/news${location.pathname}`;
const box = /** @type {HTMLElement} */ (document.getElementById("news"));
const list = /** @type {HTMLElement} */ (box.firstElementChild);
let timer = 0;

function showNews() {
  for (const item of all(form, "[data-news]")) {
    // A notice has a rising number. A refusal has none, and comes only once.
    const number = Number(item.dataset.news);
    item.remove();
    if (number && number <= inTab.read(READ)) continue;
    if (number) inTab.write(READ, number);
    list.append(Object.assign(document.createElement("p"), { textContent: item.textContent }));
    if (list.children.length > MAX_SHOWN) list.firstElementChild?.remove();
    box.hidden = false;
    say([item.textContent]);
    dismissLater();
  }
}

function dismissLater() {
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(dismiss, SHOWN_FOR);
}

function dismiss() {
  if (box.contains(document.activeElement)) document.getElementById("act")?.focus({ preventScroll: true });
  box.hidden = true;
  list.replaceChildren();
}

form.classList.add("with-news");
form.addEventListener("shown", showNews);
box.addEventListener("click", dismiss);
document.addEventListener("visibilitychange", dismissLater);
showNews();
