// A hardware keyboard on the entry form.

import { form as entryForm, pointBoxes } from "./fields.js";
import { activeBox, focusAtEnd } from "./keypad.js";

const form = /** @type {HTMLFormElement} */ (entryForm);

/**
 * Moves on from a field: to the next box, then to Went out or Save. From there it saves.
 * @param {HTMLInputElement} field
 */
function moveOn(field) {
  const stops = [...pointBoxes()];
  if (field.name === "adjustment") return form.note.focus();
  if (field.name === "note") return form.save.focus();
  if (field.type === "text") stops.push(form.went_out);
  const next = stops.find(
    (stop) => field.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  if (next) next.focus();
  else form.save.click();
}

for (const box of form.querySelectorAll(".entry-fields input:not([type])"))
  box.setAttribute("enterkeyhint", "next");

form.addEventListener("keydown", (event) => {
  const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
  const field = target instanceof HTMLInputElement ? target : null;
  if (key === "Enter") {
    if (repeat || field) event.preventDefault();
    if (field && !repeat) moveOn(field);
  } else if (/^[-+\d]$/.test(key) && field?.type !== "text" && !(altKey || ctrlKey || metaKey)) {
    // A number typed outside any box goes where the keypad would put it.
    const box = activeBox();
    if (box) focusAtEnd(box);
  }
});
