// Keeps the line above a table's board up to date, and takes a player who has finished to their
// next table when that game starts. The night raises the game's version, so this needs no poll.

import { fetchFromSite } from "../shared/site_replies.js";

const RETRY_AFTER = 3000;
const nextTable = () => document.getElementById("next-table");
let asked = 0;
let retry = 0;

async function refresh() {
  clearTimeout(retry);
  const turn = ++asked;
  const url = document.getElementById("on-board")?.dataset.url ?? "";
  try {
    const reply = await fetchFromSite(url, { cache: "no-store", redirect: "manual" });
    if (reply.status >= 500) throw new Error(reply.statusText);
    const html = reply.ok ? await reply.text() : "";
    if (html && turn === asked) show(html);
  } catch {
    if (turn === asked) retry = setTimeout(refresh, RETRY_AFTER);
  }
}

/** @param {string} html */
function show(html) {
  // Whoever opens an earlier game means to read or correct it, and has the button.
  const wasOffered = Boolean(nextTable());
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  document.getElementById("on-board")?.replaceWith(fresh.content);
  document.dispatchEvent(new Event("timer"));
  const link = nextTable();
  // Not from the big board, nor while a score is being typed.
  if (!wasOffered && link?.matches("#game:not([data-big]) > :not([hidden]) [data-follow]")) link.click();
}

document.addEventListener("board", refresh);
