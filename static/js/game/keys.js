// The form's own keys: an iPhone's number pad has no plus or minus.

import { byId } from "../dom.js";
import { form, pointBoxes } from "./fields.js";

export function setValue(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

const boxOf = (key) => key.closest("[data-sum]").querySelector("input");

// Keeping the focus in the box keeps the number pad up.
form.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-key], [data-negate]")) event.preventDefault();
});

form.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-key], [data-negate]")) return;
  const box = boxOf(target);
  const caret = document.activeElement === box ? box.selectionEnd : box.value.length;
  let before = box.value.slice(0, caret);
  let after = box.value.slice(caret);
  if (target.dataset.key) before = before.replace(/[-+−]\s*$/, "") + target.dataset.key;
  else [before, after] = [negated(box.value), ""];
  setValue(box, before + after);
  box.focus();
  box.setSelectionRange(before.length, before.length);
});

function negated(sum) {
  const flipped = sum.trim().replace(/[-+−]/g, (sign) => (sign === "+" ? "−" : "+"));
  return /^[+−]/.test(flipped) ? flipped.replace(/^\+/, "") : `−${flipped}`;
}

// A count is either one of the buttons or typed in the box after them.
form.addEventListener("input", ({ target }) => {
  const counts = target.closest(".counts");
  if (!counts) return;
  if (target.type === "radio") counts.lastElementChild.value = "";
  else
    for (const radio of counts.querySelectorAll("[type=radio]"))
      radio.checked = !target.value && radio.value === "0";
});

// Enter in a box only moves on: to the next box, then to Went out or Save, where it saves.
for (const box of form.querySelectorAll(".entry-fields input:not([type])"))
  box.enterKeyHint = "next";

form.addEventListener("keydown", (event) => {
  const { key, target, repeat } = event;
  if (key !== "Enter") return;
  if (repeat || target.matches("input")) event.preventDefault();
  if (repeat || !target.matches("input")) return;
  const stops = [...pointBoxes()];
  if (target.type === "text") stops.push(form.elements.went_out, byId("note"), byId("save"));
  const next = stops.find(
    (stop) => target.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  if (next) next.focus();
  else byId("save").click();
});

form
  .querySelector("#more > summary")
  .addEventListener("click", ({ currentTarget: { parentElement: more } }) => {
    if (!more.open) setTimeout(() => more.scrollIntoView({ block: "start" }));
  });

byId("entry-total").addEventListener("click", ({ currentTarget }) => {
  const lines = byId("entry-lines");
  lines.hidden = !lines.hidden;
  currentTarget.setAttribute("aria-expanded", !lines.hidden);
});
