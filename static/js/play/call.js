// Keeps a player at an online table while she reads its scores or rules, and calls her back to it.

import { fetchFromSite } from "../shared/site_replies.js";
import { signalTurn } from "./turn_signal.js";

const EVERY = 2000;
const PATIENCE = 8000;
const box = /** @type {HTMLElement} */ (document.getElementById("call"));
const link = /** @type {HTMLElement} */ (box.querySelector("a"));
const words = /** @type {HTMLElement} */ (box.querySelector("b"));
const showsRequests = document.getElementById("seats") ? "&shows_requests" : "";
let version = "";
let call = "";
const prefix = () => (call ? `${call}: ` : "");

async function poll() {
  const controller = new AbortController();
  const giveUp = setTimeout(() => controller.abort(), PATIENCE);
  try {
    const response = await fetchFromSite(`${box.dataset.poll}?version=${version}${showsRequests}`, {
      signal: controller.signal,
      cache: "no-store",
    });
    if (response.status === 200) show(await response.json());
  } catch {
    // The next poll tries again.
  }
  clearTimeout(giveUp);
  // At every poll, since a board writes its own title afresh.
  if (!document.title.startsWith(prefix())) document.title = prefix() + document.title;
  setTimeout(poll, EVERY);
}

/** @param {{ version: number, call: string }} news */
function show(news) {
  // She knows of a turn that was hers when she left the cards.
  if (version && news.call && news.call !== call) signalTurn();
  version = String(news.version);
  document.title = document.title.replace(prefix(), "");
  if (news.call !== call) words.textContent = call = news.call;
  link.hidden = !call;
}

poll();
