// The entry form: filling it for a side's round, keeping its draft, and saving it.
// It fires "entry:done" on the form once the score is safe, with the site or in the outbox.

import { readValues, writeValues } from "../form_values.js";
import { discard, markUnsent, outboxKey, send } from "../outbox.js";
import { familyKey, onPhone } from "../storage.js";
import { closeCounter, countInProgress, openCounter } from "./counter.js";
import { isOutOfReach, state } from "./live.js";
import { forRound, gameKey, nextSide, queued, queueScore, savedEntry, slotOf } from "./turns.js";

// On poor Wi-Fi the table moves on after this long, and the save goes on trying.
const PATIENCE = 2500;
const NOT_A_SUM = /[^\d\s,.'’+\-−–x×*()=]|[.,]\d{0,2}(?!\d)|[1-9]\d{6}/i;
const byId = (id) => document.getElementById(id);
export const form = byId("entry");
const fields = [...form.querySelectorAll(".entry-fields input")];
const kindKey = `${familyKey(byId("game").dataset.family)}kind`;
const blankTotal = '<b class="figure">–</b> <span class="quiet parts">this round</span>';
const zeroCounts = Object.fromEntries([...form.querySelectorAll(".counts [value='0'][type=radio]")].map(({ name }) => [name, "0"]));
let turn;
let saving = false;

const draftKey = (slot = turn.slot) => `${gameKey}/draft/${slot}`;
const typedValues = () => Object.fromEntries(Object.entries(readValues(fields)).map(([name, [value]]) => [name, value]));

export function fill(round, side, booksFirst) {
  turn = { round, side, booksFirst, slot: slotOf(round, side) };
  const saved = savedEntry(turn.slot);
  const waiting = queued(turn.slot);
  const draft = onPhone.read(draftKey());
  turn.wasDone = saved.done;
  turn.touched = Boolean(draft || waiting);
  turn.edited = Boolean(draft || (waiting && (waiting.trouble === "asks" || !waiting.values.partial)));
  const drawnByServer = form.dataset.slot === turn.slot && !draft && !waiting;
  delete form.dataset.slot;

  const from = draft?.values ?? waiting?.values;
  const values = { ...(from ?? saved.values) };
  const loaded = from ?? { version: saved.version, was_open: state.open ? "on" : "" };
  if (draft?.booksFirst !== booksFirst && waiting?.trouble !== "asks") values.partial = booksFirst ? "on" : "";
  values.kind ??= usualKind(booksFirst);
  const counts = Object.entries(zeroCounts).filter(([name]) => !values[`${name}.more`]);
  if (!drawnByServer) writeValues(fields, { ...Object.fromEntries(counts), ...values });
  Object.entries({ round, side: side.id, version: loaded.version, was_open: loaded.was_open }).forEach(([name, value]) => {
    form.elements[name].value = value;
  });

  form.toggleAttribute("data-books-first", booksFirst);
  byId("entry-name").textContent = side.name;
  byId("entry-round").textContent = `Round ${round}`;
  byId("going-out").textContent = forRound(state.goingOut, round);
  byId("more").open = [...form.querySelectorAll("[data-rare] input")].some(isUsed);
  byId("draft-note").hidden = !(draft && saved.values);
  byId("draft-note").firstElementChild.textContent = "These changes were never saved.";
  showTrouble({});
  showTotal(blankTotal);
  labelSave();
  if (draft?.counting) openCounter(draft.counting.name, draft.counting.rows);
  else closeCounter();
  // Later, because on a fresh page htmx is not listening yet.
  setTimeout(() => form.dispatchEvent(new Event("filled")));
  if (waiting?.trouble === "asks" && !draft) send(waiting.key);
}

// A form that is still blank has nothing to lose when another phone scores its side.
export const isScoredElsewhere = () => turn && !saving && !turn.touched && !turn.wasDone && savedEntry(turn.slot).done;

export function labelSave() {
  if (!turn) return;
  const next = nextSide(turn.round, turn.side, turn.booksFirst);
  const name = Object.assign(document.createElement("span"), { textContent: next?.name ?? "" });
  const label = `Save${turn.booksFirst ? " books" : ""}${next ? ", then " : ""}`;
  if (byId("save").textContent !== label + name.textContent) byId("save").replaceChildren(label, name);
}

function usualKind(booksFirst) {
  if (!state.rules) return "total";
  return (!booksFirst && onPhone.read(kindKey)) || "itemised";
}

const isUsed = (field) => (field.type === "radio" ? field.checked && field.value !== "0" : field.value !== "");

function showTotal(html) {
  byId("entry-total").innerHTML = html;
  for (const stale of form.querySelectorAll("#entry-warnings, #entry-lines, [id$='-sum']")) stale.replaceChildren();
}

function showTrouble({ html = "", invalid = [] }) {
  byId("not-saved").innerHTML = html;
  for (const field of fields) {
    if (!invalid.includes(field.name)) field.removeAttribute("aria-invalid");
    else field.setAttribute("aria-invalid", "true");
  }
  if (form.querySelector("#more [aria-invalid]")) byId("more").open = true;
  if (!html) return;
  scrollTo(0, 0);
  byId("not-saved").focus({ preventScroll: true });
}

function valuesToSend() {
  const known = ["version", "was_open", "rules"].map((name) => [name, form.elements[name].value]);
  return { ...typedValues(), ...Object.fromEntries(known) };
}

function keepDraft() {
  if (!turn) return;
  turn.touched = turn.edited = true;
  onPhone.write(draftKey(), { values: valuesToSend(), booksFirst: turn.booksFirst, counting: countInProgress() });
}

// What was typed, in words, for when the phone is the only place that has it.
function summary() {
  const kind = form.elements.kind.value;
  const said = fields
    .filter((field) => !field.closest("div[class^='for-']") || field.closest(`.for-${kind}`))
    .filter((field) => field.closest(".entry-row") && field.type !== "hidden" && field.name !== "kind" && isUsed(field))
    .map((field) => `${field.closest(".entry-row").querySelector(".label > :first-child, label.label").textContent} ${field.value}`);
  return [...said, ...(form.elements.went_out.checked ? ["Went out"] : [])].join(", ");
}

// A reply to a save that went out in the background, perhaps while its form is open again.
document.addEventListener("outbox:reply", ({ detail: { item, reply } }) => {
  if (item.key !== outboxKey(gameKey, item.slot)) return;
  const isOpen = item.slot === turn?.slot && !saving && !form.hidden;
  if (!reply.saved) return isOpen && showTrouble(reply);
  // Further edits now build on this save, and must not clash with it.
  const draft = onPhone.read(draftKey(item.slot));
  if (draft) onPhone.write(draftKey(item.slot), { ...draft, values: { ...draft.values, version: reply.version } });
  if (isOpen) form.elements.version.value = reply.version;
});

function finish() {
  const finished = turn;
  onPhone.remove(draftKey());
  turn = null;
  form.dispatchEvent(new CustomEvent("entry:done", { detail: finished }));
}

// The server names every slip. These are the ones that it can't see, or would hear of too late.
function slipInForm() {
  // A second tap on Save must not finish the next side with only its books or its cut.
  if (!turn.edited && !turn.wasDone && !turn.booksFirst && summary()) {
    return "The cards are not counted yet. If there were none, type a 0.";
  }
  if (!isOutOfReach()) return "";
  if (!summary() && !turn.booksFirst) return "Nothing is entered yet. If the side scored nothing, type a 0.";
  const numbers = [...form.querySelectorAll("[inputmode=numeric]")].filter((box) => box.offsetParent);
  const unreadable = numbers.find(({ value }) => NOT_A_SUM.test(value));
  return unreadable ? `“${unreadable.value}” is not a whole number or a sum.` : "";
}

async function save(submitter) {
  const { round, side, slot } = (saving = turn);
  const slip = slipInForm();
  if (slip) return showTrouble({ html: Object.assign(document.createElement("p"), { className: "notice error", role: "alert", textContent: `Not saved. ${slip}` }).outerHTML });
  const answer = submitter?.name ? { [submitter.name]: submitter.value } : {};
  const key = queueScore(round, side, { ...valuesToSend(), ...answer }, summary());
  onPhone.remove(draftKey());
  if (!turn.booksFirst && state.rules) onPhone.write(kindKey, form.elements.kind.value);

  const tooLong = new Promise((resolve) => setTimeout(resolve, isOutOfReach() ? 0 : PATIENCE, null));
  const reply = await Promise.race([send(key), tooLong]);
  if (turn !== saving) return;
  if (reply && !reply.saved) {
    // A slip of the finger is a draft again. A clash stays in the outbox until it is answered.
    if (reply.invalid.length && !queued(slot)?.values.follows) {
      discard(key);
      keepDraft();
    }
    return showTrouble(reply);
  }
  markUnsent(key);
  finish();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (saving || !turn) return;
  try {
    await save(event.submitter);
  } finally {
    saving = false;
  }
});

form.addEventListener("input", keepDraft);
form.addEventListener("counting", keepDraft);
form.addEventListener("focusin", ({ target }) => turn && target.matches("input, button") && (turn.touched = true));

form.addEventListener("click", (event) => {
  if (event.target.closest("[data-discard]")) {
    event.preventDefault();
    discard(outboxKey(gameKey, turn.slot));
    finish();
  } else if (event.target.matches("#draft-note button")) {
    onPhone.remove(draftKey());
    fill(turn.round, turn.side, turn.booksFirst);
  }
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  form.addEventListener(failure, () => showTotal('<b class="figure">–</b> <span class="quiet parts">total when connected</span>'));
}
