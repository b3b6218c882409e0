// Once a game is won, fetches the records that it broke, and readies Send to the family.

import { formatNumber } from "../engine/words.js";
import { fetchFromSite } from "../shared/site_replies.js";
import { state } from "./live.js";
import { loadPainter, offerResult } from "./share.js";
import { shown } from "./showing.js";

/** @type {(board: import("../engine/board.js").Board) => import("./result_picture.js").Result} */
const resultOf = ({ result, won_by, occasion, message, cards }) => ({
  title: result,
  margin: won_by,
  occasion,
  text: message,
  sides: cards.map(({ place, name, total, progress, side }) => ({
    place,
    name,
    total: formatNumber(total),
    note: progress,
    colour: side.position,
  })),
});

/** @param {HTMLElement} place */
async function loadRecords(place) {
  const { version } = place.dataset;
  const reply = await fetchFromSite(place.dataset.load ?? "");
  const [text, seconds] = [await reply.text(), Number(reply.headers.get("Retry-After"))];
  if (version !== place.dataset.version) return;
  if (reply.ok) place.innerHTML = text;
  else if (seconds) setTimeout(() => loadRecords(place).catch(() => {}), seconds * 1000);
}

document.addEventListener("drawn", () => {
  const [sheet, records] = [document.getElementById("send"), document.querySelector(".fallen")];
  if (shown?.rounds.length && navigator.onLine) loadPainter();
  // Safari opens its share sheet only straight from a tap, so the picture has to be drawn before one.
  if (shown && sheet instanceof HTMLDetailsElement && sheet.dataset.message !== shown.message) {
    sheet.dataset.message = shown.message;
    offerResult(sheet, resultOf(shown));
  }
  if (records instanceof HTMLElement && records.dataset.version !== String(state.version)) {
    records.dataset.version = String(state.version);
    records.replaceChildren();
    loadRecords(records).catch(() => {});
  }
});

// With the first tap or the first score, since the connection may be gone by the time that the game is won.
addEventListener("click", () => navigator.onLine && loadPainter(), { once: true });
