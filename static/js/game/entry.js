// Opening the entry form on one side's round, and keeping a draft of it.

import { byId, element } from "../dom.js";
import { goingOutPoints } from "../engine/profile.js";
import { replacingBonuses } from "../engine/scoring.js";
import { readTally } from "../engine/tally_form.js";
import { signed } from "../engine/words.js";
import { send } from "../outbox.js";
import { familyKey, onPhone } from "../storage.js";
import { countInProgress, resumeCount } from "./counting.js";
import { form, readForm, showTrouble, writeForm } from "./fields.js";
import "./keyboard.js";
import { activeBox, chooseBox } from "./keypad.js";
import { withNewBonuses } from "./merging.js";
import { resetRows } from "./rows.js";
import "./special_hands.js";
import { startTotal } from "./running_total.js";
import { currentBoard, isServed, source } from "./source.js";
import { nextSide, queued, savedEntry, slotOf } from "./turns.js";

const { family } = byId("game").dataset;
const kindKey = `${family ? familyKey(family) : "scorer/"}kind`;
const draftKey = (slot) => `${source.key}/draft/${slot}`;

// The open form: its round, side and slot, how it stood when opened, and if it has been touched.
export let turn = null;

export function openTurn(round, side, booksFirst) {
  const { game, is_open } = currentBoard();
  const slot = slotOf(round, side);
  const saved = savedEntry(slot);
  const waiting = queued(slot);
  const base = waiting?.values ?? { ...saved.values, version: saved.version };
  const draft = withNewBonuses(onPhone.read(draftKey(slot)), base);
  const kept = draft?.values ?? waiting?.values;
  turn = {
    round,
    side,
    slot,
    booksFirst,
    base: draft ? draft.base : base,
    wasDone: saved.done,
    wasPartial: Boolean(waiting ? waiting.values.partial : saved.values && !saved.done),
    touched: Boolean(kept),
    edited: Boolean(draft),
  };

  const values = { kind: usualKind(booksFirst), ...(kept ?? saved.values) };
  if (!draft && hasOnlyCuts(round, side)) values.kind = usualKind(booksFirst);
  const isAsked = waiting?.trouble === "asks" && !waiting.values.cards_blank;
  if (draft?.booksFirst !== booksFirst && !isAsked) values.partial = booksFirst ? "on" : "";
  // The server may have drawn this very form, and somebody may be typing in it already.
  if (kept || form.dataset.slot !== slot) writeForm(values);
  const typingIn = form.dataset.slot === slot ? document.activeElement.name : undefined;
  delete form.dataset.slot;
  form.elements.round.value = round;
  form.elements.side.value = side.id;
  form.elements.version.value = (kept ?? saved).version;
  form.elements.was_open.value = kept?.was_open ?? (is_open ? "on" : "");
  // Only the site can carry a score over from the rules that its form was drawn for.
  if (!isServed()) form.elements.rules.value = game.rules;

  form.toggleAttribute("data-books-first", booksFirst);
  for (const view of [form, byId("counter")])
    view.className = `${view.classList[0]} colour-${side.position}`;
  byId("entry-back").href = source.url;
  byId("entry-name").textContent = side.name;
  byId("entry-round").textContent = `Round ${round}`;
  byId("going-out").textContent = signed(goingOutPoints(game.profile, round));
  byId("draft-note").hidden = !(draft && saved.values);
  labelSave();
  showTrouble({});
  resetRows();
  chooseBox(draft?.box ?? typingIn);
  startTotal(round, side);
  resumeCount(draft?.counting);
  if (waiting?.trouble === "asks" && !draft) send(waiting.key);
}

// Fires "entry:done" on the form: the score is safe, with the site or in the outbox.
export function finishTurn() {
  const finished = turn;
  dropDraft();
  turn = null;
  form.dispatchEvent(new CustomEvent("entry:done", { detail: finished }));
}

// Blank boxes are not a count of 0: a side that was waiting for its cards goes on waiting.
export const awaitsCards = () =>
  turn.wasPartial &&
  form.elements.kind.value === "itemised" &&
  ["melded", "leftover"].every((name) => !form.elements[name].value.trim()) &&
  !hasSpecialHand();

function hasSpecialHand() {
  const { profile } = currentBoard().game;
  return replacingBonuses(profile, readTally(profile, readForm()).tally ?? {}).length > 0;
}

export function labelSave() {
  if (!turn) return;
  const next = nextSide(turn.round, turn.side, turn.booksFirst)?.name ?? "";
  const label = `Save${turn.booksFirst || awaitsCards() ? " books" : ""}${next && ", then "}`;
  if (byId("save").textContent !== label + next)
    byId("save").replaceChildren(label, element("span", {}, next));
}

export function keepDraft() {
  if (!turn) return;
  turn.touched = turn.edited = true;
  onPhone.write(draftKey(turn.slot), {
    values: readForm(),
    base: turn.base,
    booksFirst: turn.booksFirst,
    box: activeBox()?.name,
    counting: countInProgress(),
  });
}

export const dropDraft = () => onPhone.remove(draftKey(turn.slot));

// Once this phone's own save has arrived, further edits build on it and must not clash with it.
export function buildOn(slot, version) {
  const draft = onPhone.read(draftKey(slot));
  if (draft) onPhone.write(draftKey(slot), { ...draft, values: { ...draft.values, version } });
  if (turn?.slot === slot) form.elements.version.value = version;
}

// A bonus from the deal doesn't say how the side will be scored.
function hasOnlyCuts(round, side) {
  const board = currentBoard();
  const { bonuses = {}, partial, ...rest } = board.entered(round, side) ?? {};
  const isAtDeal = (key) => board.deal_bonuses.some((bonus) => bonus.key === key);
  const isWaitingForAnswer = queued(slotOf(round, side))?.trouble === "asks";
  return partial && !isWaitingForAnswer && !Object.keys(rest).length && Object.keys(bonuses).every(isAtDeal);
}

function usualKind(booksFirst) {
  if (!currentBoard().game.rules) return "total";
  return (!booksFirst && onPhone.read(kindKey)) || "itemised";
}

form.addEventListener("input", keepDraft);
form.addEventListener("input", labelSave);
form.addEventListener("draft", keepDraft);

form.addEventListener("focusin", ({ target }) => {
  if (turn && target.matches("input, button")) turn.touched = true;
});

form.addEventListener("change", ({ target }) => {
  if (target.name === "kind") onPhone.write(kindKey, target.value);
});

form.querySelector("#draft-note button").addEventListener("click", () => {
  dropDraft();
  openTurn(turn.round, turn.side, turn.booksFirst);
});
