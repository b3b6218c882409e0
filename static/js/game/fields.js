// What is on the entry form: its values, and word of what went wrong.

import { byId, element } from "../dom.js";
import { readValues, writeValues } from "../form_values.js";

export const form = byId("entry");
const fields = [...form.querySelectorAll(".entry-fields input[name]")];
const zeros = [...form.querySelectorAll(".counts [type=radio][value='0']")];
// What the form knew when it was opened goes wherever its values go.
const KNOWN = ["version", "was_open", "rules"];

const isUsed = (field) =>
  ["radio", "checkbox"].includes(field.type) ? field.checked && field.value !== "0" : field.value !== "";
const shown = (selector) =>
  [...form.querySelectorAll(selector)].filter((each) => each.offsetParent);
export const numberBoxes = () => shown("[data-number]");
export const pointBoxes = () => shown(".entry-boxes [data-number]");

export function readForm() {
  const values = readValues([...fields, ...KNOWN.map((name) => form.elements[name])]);
  return Object.fromEntries(Object.entries(values).map(([name, [value]]) => [name, value]));
}

export function writeForm(values) {
  const uncounted = zeros
    .filter(({ name }) => !values[`${name}.more`])
    .map(({ name }) => [name, "0"]);
  // A special hand's box stands for as many as the score has.
  const hands = [...form.querySelectorAll(".special-hands input")].flatMap((hand) => {
    const count = Number(values[`${hand.name}.more`] || values[hand.name]);
    hand.value = count || 1;
    return count ? [[hand.name, hand.value]] : [];
  });
  writeValues(fields, { ...Object.fromEntries(uncounted), ...values, ...Object.fromEntries(hands) });
  byId("more").checked = [...form.querySelectorAll("[data-rare] input")].some(isUsed);
}

// What was typed, in words, for when the phone is the only place that has it.
export function summary() {
  const isOfKind = (field) =>
    !field.closest("[class*='for-']") || field.closest(`.for-${form.elements.kind.value}`);
  const labelOf = (field) =>
    field.dataset.label ??
    field.closest(".entry-row").querySelector(".label > :first-child, label.label").textContent;
  const said = fields
    .filter((field) => field.matches(".entry-row :not([type=hidden], [name=kind])"))
    .filter((field) => isOfKind(field) && isUsed(field))
    .map((field) => `${labelOf(field)} ${field.value}`);
  if (form.elements.went_out.checked) said.push("Went out");
  return said.join(", ");
}

// Takes the server's reply to a save, or {} to clear the last one.
export function showTrouble({ html = "", invalid = [] }) {
  byId("not-saved").innerHTML = html;
  for (const field of fields) {
    if (invalid.includes(field.name)) field.setAttribute("aria-invalid", "true");
    else field.removeAttribute("aria-invalid");
  }
  if (form.querySelector("#more-rows [aria-invalid]")) byId("more").checked = true;
  if (!html) return;
  scrollTo(0, 0);
  byId("entry-rows").scrollTo(0, 0);
  byId("not-saved").focus({ preventScroll: true });
}

export function showSlip(text, invalid) {
  showTrouble({
    invalid,
    html: element("p", { className: "notice error", role: "alert" }, `Not saved. ${text}`)
      .outerHTML,
  });
}
