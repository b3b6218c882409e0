// A form marked data-draft keeps what is typed until the server has it, or until a link marked
// data-drop-draft is followed.

import { offer, redraw, reveal } from "./shared/draft_notices.js";
import { readValues, writeValues } from "./form_values.js";
import "./shared/name_boxes.js";
import { keepUntilAnswered, wasAnswered } from "./shared/sent_drafts.js";
import { inTab } from "./storage.js";

const NEVER_KEPT = ["hidden", "password", "file", "submit", "button", "fieldset"];
const NEVER_SENT_AGAIN = ["csrfmiddlewaretoken", "sending_id"];

const defaultOption = (field) =>
  field.options && ([...field.options].find((each) => each.defaultSelected) ?? field.options[0]);

function isChanged(field) {
  if (field.options) return field.value !== defaultOption(field)?.value;
  if (["checkbox", "radio"].includes(field.type)) return field.checked !== field.defaultChecked;
  return field.value !== field.defaultValue;
}

for (const form of document.querySelectorAll("form[data-draft]")) {
  const key = `draft ${location.pathname}${location.search} ${form.getAttribute("id")}`;
  const fields = () =>
    [...form.elements].filter((field) => field.name && !NEVER_KEPT.includes(field.type));
  // A draft made from other starting values would undo somebody's change.
  const start = JSON.stringify(
    fields().map((field) => [field.name, field.defaultValue ?? defaultOption(field)?.value, field.defaultChecked]),
  );
  const entries = () => [...new FormData(form)].filter(([name]) => !NEVER_SENT_AGAIN.includes(name));
  const keep = () =>
    inTab.write(key, { start, values: readValues(fields()), entries: form.dataset.redraw && entries() });
  const drop = () => {
    form.reset();
    inTab.remove(key);
  };

  const draft = inTab.read(key);
  if (draft?.start === start) {
    writeValues(fields(), draft.values);
    const changed = fields().filter(isChanged);
    changed.forEach(reveal);
    if (changed.length && form.method === "post")
      offer(form, "What you typed earlier is back, and is not saved yet.", "Drop those changes", drop);
  } else if (draft?.entries) {
    offer(form, "You typed something here earlier, and it is not saved yet.", "Bring it back", () => {
      inTab.write(key, { ...draft, sendingId: "redraw" });
      redraw(form, [...draft.entries, ["sending_id", "redraw"]]);
    });
  }

  form.addEventListener("input", keep);
  if (form.method === "post") keepUntilAnswered(form, key, keep);
  else form.addEventListener("submit", () => inTab.remove(key));
  for (const link of document.querySelectorAll("[data-drop-draft]")) link.addEventListener("click", drop);

  // After Save and Back, an EditForm's old page would take a change back for no change at all.
  addEventListener("pageshow", ({ persisted }) => {
    const wentBack = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    if (wentBack && wasAnswered(key) && !inTab.read(key) && form.querySelector("[name^=initial-]"))
      location.replace(location.pathname + location.search);
  });
}
