// Asks the site what the form comes to, after each change. A reply for an older one is dropped.

import { fetchInTime } from "../outbox.js";
import { clearTotal } from "./fields.js";

const PAUSE_MS = 120;
const NOT_SCORED = ["csrfmiddlewaretoken", "save_id", "note"];
const form = /** @type {HTMLFormElement} */ (document.getElementById("entry"));
let timer = 0;

export function askForTotal(pause = 0) {
  clearTimeout(timer);
  const asked = setTimeout(async () => {
    const html = await fetchTotal().catch(() => null);
    if (asked !== timer) return;
    if (html === null) clearTotal("total when connected");
    else show(html);
  }, pause);
  timer = asked;
}

async function fetchTotal() {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (!NOT_SCORED.includes(name)) query.append(name, String(value));
  }
  const response = await fetchInTime(`${form.dataset.runningTotal}?${query}`);
  return response.ok ? response.text() : null;
}

/** @param {string} html Each of its parts fills the element with the same id. */
function show(html) {
  const reply = document.createElement("template");
  reply.innerHTML = html;
  for (const part of reply.content.children)
    document.getElementById(part.id)?.replaceChildren(...part.childNodes);
}

form.addEventListener("input", () => askForTotal(PAUSE_MS));
