// Keeps a night's page up to date by polling.

import { askForChanges } from "./polling.js";

const PAUSE = 2000;
const WORDS = {
  gone: "This phone can no longer see this night. Ask for the code.",
  behind: "No connection, so these tables may be behind.",
};
let timer = 0;

async function refresh() {
  clearTimeout(timer);
  await askForChanges(document.getElementById("room")?.dataset.poll ?? "", show, WORDS);
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(refresh, PAUSE);
}

/** @param {string} html */
function show(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const focused = document.activeElement?.id;
  for (const part of [...fresh.content.children]) document.getElementById(part.id)?.replaceWith(part);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("timer"));
}

const wake = () => document.hidden || refresh();
addEventListener("pageshow", wake);
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
