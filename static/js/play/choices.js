// Choosing cards, and keeping the buttons true to them. The site says what they can do.

import { draw } from "./drawing.js";
import { sortHand } from "./hand_order.js";
import { fetchPart } from "./requests.js";
import { say, toSay } from "./speech.js";
import { form, state } from "./state.js";

/** @import { Bar } from "./types.js" */

const RETRY = 2000;
let asked = 0;

export async function updateChoices() {
  const { likely, own } = state.screen;
  const mine = ++asked;
  if (!likely || !own) return draw();
  const cards = own.hand.filter(({ key }) => state.chosen.has(key)).map(({ card }) => card);
  const known = state.onto === null && likely[cards.sort().join(" ")];
  if (known) return showBar(known);
  state.isStale = true;
  draw();
  try {
    const bar = await fetchPart("bar", new FormData(form));
    if (mine === asked && state.isStale) showBar(bar);
  } catch {
    setTimeout(() => mine === asked && updateChoices(), RETRY);
  }
}

/** @param {Bar} bar */
export function showBar(bar) {
  Object.assign(state, { bar, isStale: false });
  draw();
  say([bar.question, ...toSay("#choices"), bar.main?.label]);
}

export function clearChoice() {
  Object.assign(state, { chosen: new Set(), onto: null });
  updateChoices();
}

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const key = target.parentElement?.dataset.key;
  if (!key) state.onto = target.checked ? Number(target.value) : null;
  else if (target.checked) state.chosen.add(key);
  else state.chosen.delete(key);
  updateChoices();
});

form.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const book = button?.dataset.fan;
  if (book) state.fanned = book === state.fanned ? "" : book;
  else if (button?.id === "sort") sortHand();
  else return;
  draw(false);
});
