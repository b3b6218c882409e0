// Runs the short form with no server, in the markup of templates/house_rules/_short.html.

import { part, say } from "../shared/page_parts.js";
import { inTab } from "../storage.js";
import { areSound } from "./checks.js";
import { given } from "./given.js";
import { rowsOf, withTyped } from "./values.js";

/** @import { Row, Rules } from "./types.d.ts" */

const form = /** @type {HTMLFormElement} */ (part("#short-form"));
const name = /** @type {HTMLInputElement} */ (part("#name"));
// The page comes with a form for the usual rules, whose parts serve as patterns.
const blank = /** @type {HTMLElement} */ (part("#values").cloneNode(true));
const boxes = () => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")]);
const draftKey = () => `draft ${location.pathname}${location.hash}`;
/** @type {Rules} */
let start;

/** @type {(selector: string, within?: HTMLElement) => HTMLElement} */
const copy = (selector, within = blank) => /** @type {HTMLElement} */ (part(selector, within).cloneNode(true));

/** @param {Row} row */
function drawRow({ value, boxes: texts }) {
  const line = copy(`[data-setting="${value.choices.length ? value.name : "cards.laid.A"}"]`);
  line.dataset.setting = value.name;
  line.classList.toggle("several", texts.length > 1);
  Object.assign(part("label", line), { htmlFor: `${value.name}-1`, textContent: value.label });
  part(".words > div", line).id = `${value.name}-said`;
  const drawn = texts.map(({ label, text }, index) => {
    const box = copy(".boxes > div", line);
    const field = part("input, select", box);
    part("span", box).textContent = label;
    Object.assign(field, { id: `${value.name}-${index + 1}`, name: value.name, value: text });
    const placeholder = value.every_round && index ? "same" : value.blank;
    if (placeholder) field.setAttribute("placeholder", placeholder);
    if (label) field.setAttribute("aria-label", `${value.label}: ${label}`);
    field.setAttribute("aria-describedby", `${value.name}-said`);
    return box;
  });
  part(".boxes", line).classList.toggle("by-round", value.every_round);
  part(".boxes", line).replaceChildren(...drawn);
  return line;
}

/** @param {Rules} profile */
export function fillIn(profile) {
  start = profile;
  const rows = rowsOf(given.values, profile);
  for (const group of form.querySelectorAll(".values")) {
    const heading = part("h2", group);
    group.replaceChildren(heading, ...rows.filter(({ value }) => value.group === heading.textContent).map(drawRow));
  }
  name.value = profile.name;
  part("#refusal").hidden = true;
  const draft = inTab.read(draftKey());
  if (draft?.start === JSON.stringify(start)) boxes().forEach((box, index) => (box.value = draft.typed[index]));
}

export const dropDraft = () => inTab.remove(draftKey());

/** @param {string} message */
export const refuse = (message) => say(part("#refusal"), `Not saved yet. ${message}`, "error");

/** Returns the rules as they are typed, or else says what is wrong. */
export function typedRules() {
  const sent = new FormData(form);
  const typed = Object.fromEntries([...sent.keys()].map((key) => [key, sent.getAll(key).map(String)]));
  const [changed, messages] = withTyped(given.values, start, typed);
  const profile = { ...changed, name: name.value.trim() };
  for (const line of form.querySelectorAll(".value")) {
    const message = messages[line.getAttribute("data-setting") ?? ""] ?? "";
    part(".field-error", line).textContent = message;
    for (const box of line.querySelectorAll("input")) box.setAttribute("aria-invalid", String(Boolean(message)));
  }
  if (Object.keys(messages).length) {
    refuse("Put right what is marked below.");
    part("[aria-invalid=true]", form)?.focus();
  } else if (!profile.name) {
    refuse("Give these rules a name.");
  } else if (!areSound(given.schema, profile)) {
    refuse("These values don't go together. A knee needs a foot, and a book that a bonus depends on must stay.");
  } else {
    return profile;
  }
}

form.addEventListener("input", () =>
  inTab.write(draftKey(), { start: JSON.stringify(start), typed: boxes().map((box) => box.value) }),
);
