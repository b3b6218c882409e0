// Count cards: fetches the counter once the page has loaded, and opens it on the entry form.

import { form as entryForm, pointBoxes, readForm, showTrouble, writeForm } from "./fields.js";
import { focusAtEnd } from "./keypad.js";
import { currentBoard } from "./source.js";

/** @import { List, Lot, OldCount } from "../counter/types.d.ts" */
/** @typedef {typeof import("../counter/counter.bundle.js")} Counter */

const NOT_FETCHED = `<p id="not-fetched" class="notice error" role="alert">
  Count cards needs a connection the first time. Try again, or type the points.</p>`;
const form = /** @type {HTMLFormElement} */ (entryForm);
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("counter"));
const textOf = (/** @type {string} */ selector) => form.querySelector(selector)?.textContent ?? "";
/** @type {Promise<Counter> | null} */
let counter = null;
let failures = 0;
/** @type {List | OldCount | null} */
let list = null;
// Goes up as each form opens or closes, so that a counter that comes late opens on no other.
let visit = 0;

function fetchCounter() {
  if (counter) return counter;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: dialog.dataset.styles });
  const styles = new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
  // A browser may remember that an address failed, so each new try has another.
  const script = failures
    ? import(new URL(`../counter/counter.bundle.js?${failures}`, import.meta.url).href)
    : import("../counter/counter.bundle.js");
  counter = Promise.all([script, styles]).then(([fetched]) => fetched);
  counter.catch(() => {
    link.remove();
    counter = null;
    failures += 1;
  });
  return counter;
}

/** @type {import("../counter/counter.bundle.js").Form} */
const asForm = {
  read: readForm,
  write(values) {
    writeForm(values);
    form.dispatchEvent(new Event("input"));
  },
  keep(changed) {
    list = changed;
    form.dispatchEvent(new Event("draft"));
  },
  says: () => ({ side: textOf("#entry-name"), round: textOf("#entry-round"), total: textOf("#entry-total .figure") }),
};

/** @param {Lot} lot */
async function openCounter(lot) {
  const asked = visit;
  const fetched = await fetchCounter().catch(() => null);
  const profile = currentBoard()?.profile;
  if (asked !== visit || !profile) return;
  form.querySelector("#not-fetched")?.remove();
  if (fetched) fetched.showCounter(dialog, asForm, { profile, kept: list, lot });
  else showTrouble({ html: NOT_FETCHED, invalid: [] });
}

/** Returns the list so far, for the form's draft. */
export const countInProgress = () => list && { ...list, isClosed: !dialog.open };

/**
 * Takes up a draft's list as its form opens. With none, it closes the counter.
 * @param {((List | OldCount) & {isClosed?: boolean}) | null} [kept]
 */
export function resumeCount(kept = null) {
  visit += 1;
  list = kept;
  if (kept && !kept.isClosed) openCounter("lot" in kept ? kept.lot : kept.name);
  else dialog.close();
}

form.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.count) openCounter(/** @type {Lot} */ (target.dataset.count));
});

dialog.addEventListener("close", () => {
  if (!list || form.hidden) return;
  const blank = /** @type {HTMLInputElement[]} */ (pointBoxes()).find(({ value }) => !value);
  if (blank) focusAtEnd(blank);
  form.dispatchEvent(new Event("draft"));
});

addEventListener("load", () => setTimeout(fetchCounter));
addEventListener("online", fetchCounter);
