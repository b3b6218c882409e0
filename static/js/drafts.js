// A form marked data-draft keeps what is typed through a reload, until it is sent.

import { readValues, writeValues } from "./form_values.js";
import { inTab } from "./storage.js";

const NEVER_KEPT = ["hidden", "password", "file", "submit", "button", "fieldset"];

for (const form of document.querySelectorAll("form[data-draft]")) {
  const key = `draft ${location.pathname}${location.search} ${form.getAttribute("id")}`;
  const fields = () =>
    [...form.elements].filter((field) => field.name && !NEVER_KEPT.includes(field.type));
  // A draft made from other starting values would undo somebody's change.
  const start = JSON.stringify(
    fields().map((field) => [field.name, field.defaultValue, field.defaultChecked]),
  );
  const draft = inTab.read(key);
  if (draft?.start === start) writeValues(fields(), draft.values);
  form.addEventListener("input", () => inTab.write(key, { start, values: readValues(fields()) }));
  form.addEventListener("submit", () => inTab.remove(key));
}
