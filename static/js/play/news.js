// Shows each piece of an online table's news once, for a while, just under the header.

import { part } from "../shared/page_parts.js";
import { inTab } from "../storage.js";
import { focusOn } from "./drawing.js";
import { say } from "./speech.js";
import { form, onlineScreen } from "./state.js";

const SHOWN_FOR = 15_000;
const MAX_SHOWN = 3;
const READ = `play/news${location.pathname}`;
const box = part("#news");
const list = part(".note > div", box);
let timer = 0;

function showNews() {
  for (const { number, text } of onlineScreen().news) {
    // A notice has a rising number. A refusal has none, and comes only once.
    if (number && number <= inTab.read(READ)) continue;
    if (number) inTab.write(READ, number);
    list.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (list.children.length > MAX_SHOWN) list.firstElementChild?.remove();
    box.hidden = false;
    say([text]);
    dismissLater();
  }
}

function dismissLater() {
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(dismiss, SHOWN_FOR);
}

function dismiss() {
  if (box.contains(document.activeElement)) focusOn("act");
  box.hidden = true;
  list.replaceChildren();
}

form.addEventListener("shown", showNews);
box.addEventListener("click", dismiss);
document.addEventListener("visibilitychange", dismissLater);
showNews();
