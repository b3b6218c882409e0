// Keeps a player at an online table while she is on the site's other pages, and calls her back to it.

import { followChanges } from "../shared/changes.js";
import { signalTurn } from "./turn_signal.js";

const box = /** @type {HTMLElement} */ (document.getElementById("call"));
const link = /** @type {HTMLElement} */ (box.querySelector("a"));
const words = /** @type {HTMLElement} */ (box.querySelector("b"));
const showsRequests = document.getElementById("seats") ? "&shows_requests" : "";
let version = "";
let call = "";
const prefix = () => (call ? `${call}: ` : "");

function showInTitle() {
  if (!document.title.startsWith(prefix())) document.title = prefix() + document.title;
}

/** @param {{ version: number, call: string }} news */
function show(news) {
  // No signal for the first reply: she knew of that turn when she left the cards.
  if (version && news.call && news.call !== call) signalTurn();
  version = String(news.version);
  document.title = document.title.replace(prefix(), "");
  if (news.call !== call) words.textContent = call = news.call;
  link.hidden = !call;
}

followChanges({
  url: () => `${box.dataset.poll}?version=${version}${showsRequests}`,
  pause: () => 2000,
  evenHidden: true,
  take({ status }, text) {
    if (status === 200) show(JSON.parse(text));
    showInTitle();
  },
});
// A board writes its own title afresh.
new MutationObserver(showInTitle).observe(document.head, { childList: true, subtree: true });
