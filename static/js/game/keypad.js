// The entry form's own keypad, and the box that it types into.
//
// That box is marked, and needs no focus: a form opens ready for its first number, and a screen
// reader stays on the keys.

import { mostOnTable } from "../engine/impossible.js";
import { form as entryForm, numberBoxes, pointBoxes } from "./fields.js";
import { currentBoard } from "./source.js";
import { afterKey, isWholeCount, isWholePile, negated } from "./typing.js";

const form = /** @type {HTMLFormElement} */ (entryForm);
const keys = /** @type {NodeListOf<HTMLButtonElement>} */ (form.querySelectorAll(".keypad button"));
/** @type {HTMLInputElement | undefined} */
let active;
/** @type {HTMLInputElement | undefined} The last of the boxes above the keypad to be active. */
let pointBox;
// True while the keypad is on the leftovers because it went there by itself.
let hasMovedOn = false;
/** @type {{before: string, after: string}[]} What each stack of 100 did, for Backspace to take back. */
const stacks = [];
const announcement = /** @type {HTMLElement} */ (form.querySelector(".keypad [role=status]"));

export const activeBox = () => active;

/**
 * Points the keypad at the named box if it is showing, and otherwise at the first for points.
 * @param {string} [name]
 */
export function chooseBox(name) {
  const [shown, points] = /** @type {HTMLInputElement[][]} */ ([numberBoxes(), pointBoxes()]);
  hasMovedOn = false;
  announcement.textContent = "";
  active = shown.find((box) => box.name === name) ?? points[0];
  pointBox = points.find((box) => box === active) ?? points.find((box) => box === pointBox);
  pointBox ??= points[0];
  form.querySelector("[data-active]")?.removeAttribute("data-active");
  active?.setAttribute("data-active", "");
  const isCount = Boolean(active?.closest(".counts"));
  for (const key of keys) key.disabled = !active || (isCount && key.matches(".sign"));
  for (const button of form.querySelectorAll("[data-count]"))
    button.toggleAttribute("hidden", button.getAttribute("data-count") !== pointBox?.name);
}

/** Points the keypad back at the boxes above it, from a count or an adjustment. */
export const returnToPoints = () => chooseBox(pointBox?.name);

/**
 * Fills a box as typing would.
 * @param {HTMLInputElement} box
 * @param {string} value
 */
export function setValue(box, value) {
  box.value = value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLInputElement} box */
export function focusAtEnd(box) {
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
}

/**
 * @param {HTMLInputElement} box
 * @param {string} key
 */
function press(box, key) {
  const { value } = box;
  const focused = document.activeElement;
  const hasCaret = focused === box;
  // Another box's caret would say that the keys go there.
  if (!hasCaret && focused instanceof HTMLInputElement && focused.type === "text") focused.blur();
  const isCount = Boolean(box.closest(".counts")) && /\d/.test(key);
  // A digit can't be meant to go on the end of a whole count, so it takes that count's place.
  const replaces = isCount && isWholeCount(value);
  const start = replaces ? 0 : ((hasCaret ? box.selectionStart : null) ?? value.length);
  const end = (hasCaret && !replaces ? box.selectionEnd : null) ?? value.length;
  const before = afterKey(value.slice(0, start), key, start < end);
  setValue(box, before + value.slice(end));
  // Safari would focus a box whose selection is set.
  if (hasCaret) box.setSelectionRange(before.length, before.length);
  if (end === value.length) box.scrollLeft = box.scrollWidth;
  if (box.closest("#entry-rows")) box.scrollIntoView({ block: "nearest" });
  if (isCount) leaveWholeCount(box);
}

/**
 * Points the keypad at another box, with the caret if the last one had it, and says so to a screen reader.
 * @param {HTMLInputElement} box
 */
function moveTo(box) {
  if (document.activeElement === active) focusAtEnd(box);
  chooseBox(box.name);
  announcement.textContent = box.labels?.[0].textContent ?? "";
}

/**
 * Handles a key. Once the table's cards can take no more digits, the keypad goes on to the leftovers.
 * @param {string} key
 */
function tap(key) {
  const { melded, leftover } = form;
  // These can't begin the leftovers, so the table's sum is not finished after all.
  if (hasMovedOn && !leftover.value && ["+", "×", "Backspace"].includes(key)) moveTo(melded);
  const box = active;
  if (!box) return;
  const before = box.value;
  const stack = key === "+100" ? undefined : stacks.pop();
  if (key === "Backspace" && stack?.after === before) return setValue(box, stack.before);
  press(box, key);
  if (key === "+100") stacks.push({ before, after: box.value });
  else stacks.length = 0;
  const game = currentBoard()?.game;
  const isAtEnd = box === melded && box.value === before + key;
  if (!game || !isAtEnd || leftover.value) return;
  if (!isWholePile(box.value, mostOnTable(game.profile, game.seats.length))) return;
  moveTo(leftover);
  hasMovedOn = true;
  form.dispatchEvent(new Event("draft"));
}

/**
 * Goes back to the points after a count, or the cards' 85 would turn 7 books into 785.
 * @param {HTMLInputElement} box
 */
function leaveWholeCount(box) {
  if (isWholeCount(box.value) && pointBox) moveTo(pointBox);
}

// Until this script runs, the boxes ask for the phone's own number pad.
for (const box of form.querySelectorAll("[data-number]")) box.setAttribute("inputmode", "none");

for (const key of keys) key.addEventListener("click", () => tap(key.value));

for (const button of form.querySelectorAll("[data-negate]")) {
  const box = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  button.addEventListener("click", () => {
    setValue(box, negated(box.value));
    focusAtEnd(box);
  });
}

// A key must not take the caret out of its box.
form.querySelector(".keypad")?.addEventListener("mousedown", (event) => event.preventDefault());

// On an iPhone a box may still have the focus after the keypad has left it, so a tap counts too.
for (const type of ["focusin", "click"]) {
  form.addEventListener(type, ({ target }) => {
    if (target instanceof HTMLInputElement && "number" in target.dataset) chooseBox(target.name);
  });
}

form.addEventListener("input", (event) => {
  const isTyped = event instanceof InputEvent && event.inputType === "insertText";
  if (isTyped && event.target === active && active.closest(".counts")) leaveWholeCount(active);
});

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "radio") returnToPoints();
});
