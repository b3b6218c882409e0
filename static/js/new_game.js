// Keeps the order in which players are tapped. The server works out the sides.

import { byId, element } from "./dom.js";
import { MAX_NAME_LENGTH, splitNames } from "./names.js";
import { keepUntilAnswered } from "./sent_drafts.js";
import { inTab } from "./storage.js";

const form = byId("new-game");
const players = byId("players");
const typed = byId("typed");
const draftKey = `draft ${location.pathname}`;
const boxes = () => [...players.querySelectorAll("input")];
const same = (one, other) => one.toLowerCase() === other.toLowerCase();
let order = boxes()
  .filter((box) => box.checked)
  .map((box) => box.value);

function boxFor(name) {
  const known = boxes().find((box) => same(box.value, name));
  if (known) return known;
  players.append(byId("new-player").content.cloneNode(true));
  const box = boxes().at(-1);
  box.value = box.labels[0].querySelector("[data-name]").textContent = name;
  return box;
}

function seat(names) {
  order = names.map((name) => boxFor(name).value);
  for (const box of boxes()) {
    box.checked = order.includes(box.value);
    box.labels[0].querySelector("[data-seat]").textContent = order.indexOf(box.value) + 1 || "";
  }
  const hidden = (value) => element("input", { type: "hidden", name: "order", value });
  byId("order").replaceChildren(...order.map(hidden));
  keepDraft();
}

function keepDraft() {
  const sent = new FormData(form);
  const sides = sent.has("offered") ? null : sent.get("sides");
  inTab.write(draftKey, { order, sides, typed: typed.value, rules: sent.get("rules") });
}

function replan() {
  form.querySelector(".notice.error")?.remove();
  form.dispatchEvent(new Event("replan"));
}

function addTypedNames() {
  const refused = [];
  const tooLong = [];
  for (const name of splitNames(typed.value, boxes().map((box) => box.value))) {
    if ([...name].length > MAX_NAME_LENGTH) tooLong.push(name);
    else if (order.some((seated) => same(seated, name))) refused.push(name);
    else seat([...order, name]);
  }
  typed.value = [...refused, ...tooLong].join(", ");
  byId("typed-error").textContent = [
    refused.length && `${refused.join(", ")} is already playing. If two people share a name, add an initial.`,
    tooLong.length && `A name can have at most ${MAX_NAME_LENGTH} letters.`,
  ].filter(Boolean).join(" ");
  keepDraft();
  replan();
  typed.focus();
}

typed.toggleAttribute("data-names", true);
byId("add").addEventListener("click", (event) => {
  event.preventDefault();
  addTypedNames();
});

form.addEventListener("input", keepDraft);
keepUntilAnswered(form, draftKey, keepDraft);
form.addEventListener("change", ({ target }) => {
  if (target === typed) return;
  if (target.name === "sides") form.elements.offered?.remove();
  if (target.name === "players") {
    const others = order.filter((name) => name !== target.value);
    seat(target.checked ? [...others, target.value] : others);
  }
  keepDraft();
  replan();
});

// A shuffle comes back as a new order.
form.addEventListener("htmx:afterSwap", () => {
  const names = [...form.querySelectorAll("#plan data")].map((each) => each.value);
  if (names.length) seat(names);
});

addEventListener("DOMContentLoaded", () => {
  const draft = inTab.read(draftKey);
  if (!draft || "sent" in form.dataset) return;
  typed.value = draft.typed;
  if ([...form.elements.rules.options].some(({ value }) => value === draft.rules))
    form.elements.rules.value = draft.rules;
  if (draft.sides) {
    const sides = element("input", { type: "hidden", name: "sides", value: draft.sides });
    byId("plan").append(sides);
  }
  seat(draft.order);
  // htmx starts listening on this same event, perhaps after this handler.
  setTimeout(replan);
});
