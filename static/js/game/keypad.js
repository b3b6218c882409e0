// The entry form's own keypad, and the box that it types into.
//
// That box is marked, and needs no focus: a form opens ready for its first number, and a screen
// reader stays on the keys.

import { part } from "../shared/page_parts.js";
import { form as entryForm, numberBoxes, pointBoxes } from "./fields.js";
import { afterKey, isWholeCount, negated } from "./typing.js";

const form = /** @type {HTMLFormElement} */ (entryForm);
const keys = /** @type {NodeListOf<HTMLButtonElement>} */ (form.querySelectorAll(".keypad button"));
/** @type {HTMLInputElement | undefined} */
let active;
/** @type {HTMLInputElement | undefined} The last of the boxes above the keypad to be active. */
let pointBox;
/** @type {{before: string, after: string}[]} What each stack of 100 did, for Backspace to take back. */
const stacks = [];
const announcement = part(".keypad [role=status]");

export const activeBox = () => active;

/**
 * Points the keypad at the named box if it is showing, and otherwise at the first for points.
 * @param {string} [name]
 */
export function chooseBox(name) {
  const [shown, points] = /** @type {HTMLInputElement[][]} */ ([numberBoxes(), pointBoxes()]);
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
function setValue(box, value) {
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
 * Handles a key. Backspace takes back a whole stack of 100.
 * @param {HTMLInputElement} box
 * @param {string} key
 */
function tap(box, key) {
  const before = box.value;
  const stack = key === "+100" ? undefined : stacks.pop();
  if (key === "Backspace" && stack?.after === before) return setValue(box, stack.before);
  press(box, key);
  if (key === "+100") stacks.push({ before, after: box.value });
  else stacks.length = 0;
}

/**
 * Goes back to the points after a count, or the cards' 85 would turn 7 books into 785.
 * @param {HTMLInputElement} box
 */
function leaveWholeCount(box) {
  if (!isWholeCount(box.value) || !pointBox) return;
  if (document.activeElement === box) focusAtEnd(pointBox);
  returnToPoints();
  announcement.textContent = pointBox.labels?.[0].textContent ?? "";
}

// Until this script runs, the boxes ask for the phone's own number pad.
for (const box of form.querySelectorAll("[data-number]")) box.setAttribute("inputmode", "none");

for (const key of keys) key.addEventListener("click", () => active && tap(active, key.value));

for (const button of form.querySelectorAll("[data-negate]")) {
  const box = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  button.addEventListener("click", () => {
    setValue(box, negated(box.value));
    focusAtEnd(box);
  });
}

// A key must not take the caret out of its box.
part(".keypad").addEventListener("mousedown", (event) => event.preventDefault());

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
