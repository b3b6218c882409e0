// Save: through the outbox, waiting briefly for the site's answer.

import { readTally } from "../engine/tally_form.js";
import { discard, markUnsent, outboxKey, send } from "../outbox.js";
import { awaitsCards, buildOn, dropDraft, finishTurn, keepDraft, turn } from "./entry.js";
import { form, pointBoxes, readForm, showSlip, showTrouble, summary } from "./fields.js";
import { isOutOfReach, state } from "./live.js";
import { gameKey, queued, queueScore, savedEntry } from "./turns.js";

// On poor Wi-Fi the table moves on after this long, and the save goes on trying.
const PATIENCE = 2500;
let saving = null;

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

async function save({ name, value } = {}) {
  const answer = name ? { [name]: value, shown: form.elements.shown?.value ?? "" } : null;
  const slip = !answer && slipInForm();
  if (slip) return showSlip(slip);
  const values = { ...readForm(), ...answer };
  if (awaitsCards() && !values.partial) Object.assign(values, { partial: "on", cards_blank: "on" });
  // The server would say the same, but perhaps only after the table has moved on.
  const { problems, invalid } = readTally(state.profile, values);
  if (invalid.length && !answer) return showSlip(problems.join(" "), invalid);
  const key = queueScore(turn.round, turn.side, values, summary());
  if (values.set_aside) discard(outboxKey(gameKey, turn.slot));
  dropDraft();
  const tooLong = new Promise((resolve) =>
    setTimeout(resolve, isOutOfReach() ? 0 : PATIENCE, null),
  );
  const reply = await Promise.race([send(key), tooLong]);
  if (!reply) markUnsent(key);
  if (turn !== saving) return;
  if (!reply || reply.saved) return finishTurn();
  // A slip of the finger is a draft again. A clash stays in the outbox until it is answered.
  if (reply.invalid.length && !queued(turn.slot)?.values.follows) {
    discard(key);
    keepDraft();
  }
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
document.addEventListener("outbox:reply", ({ detail: { item, reply } }) => {
  if (item.key !== outboxKey(gameKey, item.slot)) return;
  if (reply.saved) buildOn(item.slot, reply.version);
  // A retry that is refused in the same words must not take the focus again.
  const isNews = reply.saved || reply.asks || !form.querySelector("#not-saved > *");
  if (isNews && item.slot === turn?.slot && !saving && !form.hidden) showTrouble(reply);
});
