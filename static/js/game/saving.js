// Save: through the outbox. It waits for the site's answer only if that may well be a question.

import { readTally } from "../engine/tally_form.js";
import { discard, isOnlyInMemory, outboxKey } from "../outbox.js";
import { askAboutDoubts } from "./doubts.js";
import { awaitsCards, buildOn, dropDraft, finishTurn, keepDraft, labelSave, turn } from "./entry.js";
import { form, pointBoxes, readForm, showSlip, showTrouble, summary } from "./fields.js";
import { CHANGED_IN_ANOTHER_TAB } from "./game_source.js";
import { refresh } from "./live.js";
import { currentBoard, source } from "./source.js";
import { entryUrl, nextSide, queued, savedEntry } from "./turns.js";
import "./undo.js";

let saving = null;

export const isSaving = () => Boolean(saving);

// A form that is still blank has nothing to lose when another phone scores its side.
export const isScoredElsewhere = () =>
  turn && !saving && !turn.touched && !turn.wasDone && savedEntry(turn.slot).done;

// The slips that the form's values alone don't show.
function slipInForm() {
  const isBlank = !turn.booksFirst && !turn.wasDone && pointBoxes().every(({ value }) => !value);
  if (isBlank && !summary()) return "Nothing is entered yet. If the side scored nothing, type a 0.";
  // A second tap on Save must not finish the next side with only its books or its cut.
  if (awaitsCards() && !turn.edited && !form.elements.partial.checked) {
    return "The cards are not counted yet. If there were none, type a 0.";
  }
  return null;
}

// The site asks about a score that it has. One that still waits, it can't ask about.
function isReplacingAnotherTabs() {
  const waiting = queued(turn.slot);
  const seen = [turn.base?.save_id, turn.seenSave];
  turn.seenSave = waiting?.values.save_id;
  return waiting && waiting.trouble !== "asks" && !seen.includes(turn.seenSave);
}

// False if the score, the game or its rules have changed under the form, or the site has refused it.
function isRoutine({ version, was_open, rules }) {
  const { game, is_open } = currentBoard();
  const isCurrent = Number(version) === savedEntry(turn.slot).version && rules === game.rules;
  return isCurrent && (is_open || !was_open) && queued(turn.slot)?.trouble !== "asks";
}

// Resolves at the next tap or key. After one, the screen must not change under the user's hand.
const nextTouch = () =>
  new Promise((resolve) => {
    for (const type of ["click", "input"]) addEventListener(type, () => resolve(), { once: true });
  });

// Moves on at once. A question brings the form back, or else waits in the outbox's banner.
async function finishEarly(answered) {
  const url = entryUrl(turn.round, turn.side, turn.booksFirst);
  finishTurn();
  const reply = await Promise.race([answered, nextTouch()]);
  if (!reply?.html) return;
  document.dispatchEvent(new CustomEvent("go", { detail: url }));
  if (!form.hidden) showRefusal(reply);
}

async function save({ name, value } = {}) {
  // "Count cards later" and "Save it anyway" answer the phone's own question, and not the site's.
  const isSure = name === "partial" || name === "insist";
  const answer = name && !isSure ? { [name]: value, shown: form.elements.shown?.value ?? "" } : null;
  const slip = !answer && slipInForm();
  if (slip) return showSlip(slip);
  const values = { ...readForm(), ...answer, ...(name === "partial" && { partial: "on" }) };
  if (awaitsCards() && !values.partial) Object.assign(values, { partial: "on", cards_blank: "on" });
  // The server would say the same, but perhaps only after the table has moved on.
  const { profile, rules } = currentBoard().game;
  const { problems, invalid } = readTally(profile, values);
  const isUnreadable = invalid.length || (problems.length && values.rules === rules);
  if (isUnreadable && !answer) return showSlip(problems.join(" "), invalid);
  if (!answer && name !== "insist" && askAboutDoubts(turn, values)) return;
  if (isReplacingAnotherTabs()) return showTrouble({ html: CHANGED_IN_ANOTHER_TAB, invalid: [] });
  const isLast = !nextSide(turn.round, turn.side, turn.booksFirst);
  const needsNoAnswer = !answer && isRoutine(values);
  const answered = source.save(turn.round, turn.side, values, summary());
  turn.seenSave = queued(turn.slot)?.values.save_id;
  dropDraft();
  answered.then((reply) => reply?.saved && isLast && refresh());
  if (needsNoAnswer && queued(turn.slot) && !isOnlyInMemory()) return void finishEarly(answered);
  const reply = await answered;
  if (turn !== saving) return;
  if (!reply || reply.saved) finishTurn();
  else showRefusal(reply);
}

function showRefusal(reply) {
  if (reply.version) form.elements.version.value = reply.version;
  // A slip of the finger is a draft again. A clash stays in the outbox until it is answered.
  const waiting = queued(turn.slot);
  if (!waiting || (reply.invalid.length && !waiting.values.follows)) {
    discard(outboxKey(source.key, turn.slot));
    keepDraft();
  }
  labelSave();
  showTrouble(reply);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (saving || !turn) return;
  saving = turn;
  try {
    await save(event.submitter ?? undefined);
  } finally {
    saving = null;
  }
});

// A question is about the score as it was. After an edit, Save asks again with the new one.
form.addEventListener("input", () => form.querySelector("[data-discard]") && showTrouble({}));

// The reply to a save that went out in the background, perhaps while its form is open again.
// A question is not shown over an edit that has outdated it.
document.addEventListener("outbox:reply", ({ detail: { item, reply } }) => {
  if (item.key !== outboxKey(source.key, item.slot)) return;
  if (reply.saved) buildOn(item.slot, reply.version);
  if (reply.asks && turn?.edited) return;
  // A retry that is refused in the same words must not take the focus again.
  const isNews = reply.saved || reply.asks || !form.querySelector("#not-saved > *");
  if (isNews && item.slot === turn?.slot && !saving && !form.hidden) showTrouble(reply);
});
