// Keeps the order in which players are tapped. The server works out the sides.

import { byId, element } from "./dom.js";
import { addTypedNames, forgetPartners, seatPlayers, seated, watchPlayers } from "./new_game/players.js";
import { keepUntilAnswered } from "./shared/sent_drafts.js";
import { inTab } from "./storage.js";

const form = byId("new-game");
const typed = byId("typed");
const draftKey = `draft ${location.pathname}`;

function keepDraft() {
  const sent = new FormData(form);
  const sides = sent.has("offered") ? null : sent.get("sides");
  inTab.write(draftKey, { order: seated(), sides, typed: typed.value, rules: sent.get("rules") });
}

function replan() {
  form.querySelector(".notice.error")?.remove();
  form.dispatchEvent(new Event("replan"));
}

// It stands until the plan is next drawn, which then has it as the chosen radio.
function pickSides(value) {
  form.elements.offered?.remove();
  for (const radio of form.querySelectorAll("#plan [name=sides]")) radio.checked = false;
  form.querySelector("[type=hidden][name=sides]")?.remove();
  byId("plan").append(element("input", { type: "hidden", name: "sides", value }));
}

form.addEventListener("partners", ({ detail }) => pickSides(detail));
// Names that are still in the box may be partners, or opponents of those who were typed before.
form.addEventListener("submit", () => typed.value && addTypedNames());

watchPlayers(() => {
  keepDraft();
  replan();
});

form.addEventListener("input", keepDraft);
keepUntilAnswered(form, draftKey, keepDraft);
form.addEventListener("change", ({ target }) => {
  if (target === typed || target.name === "players") return;
  if (target.name === "sides") {
    form.querySelector("[type=hidden][name=sides]")?.remove();
    form.elements.offered?.remove();
    forgetPartners();
  }
  keepDraft();
  replan();
});

// A shuffle comes back as a new order.
form.addEventListener("htmx:afterSwap", () => {
  const names = [...form.querySelectorAll("#plan data")].map((each) => each.value);
  if (!names.length) return;
  forgetPartners();
  seatPlayers(names);
  keepDraft();
});

addEventListener("DOMContentLoaded", () => {
  const draft = inTab.read(draftKey);
  if (!draft || "sent" in form.dataset) return;
  typed.value = draft.typed;
  if ([...form.elements.rules.options].some(({ value }) => value === draft.rules))
    form.elements.rules.value = draft.rules;
  if (draft.sides) pickSides(draft.sides);
  seatPlayers(draft.order);
  // htmx starts listening on this same event, perhaps after this handler.
  setTimeout(replan);
});
