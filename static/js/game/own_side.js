// "This phone scores for", which is offered once there is a sign of a second phone that scores.

import { waitingFor } from "../outbox.js";
import { html } from "../shared/html.js";
import { state } from "./live.js";
import { isServed, source } from "./source.js";
import { hasSharedScoring, ownSide, rememberOwnSide } from "./turns.js";

// Options leads here, for two of the family's phones that have yet to see each other's scores.
const isAskedFor = location.hash === "#own-side";
const isOffered = isAskedFor || state.has_guests;
/** The slots that were scored when the page came, or that this phone has scored since. */
const known = new Set(Object.keys(state.game?.entries ?? {}));

function noteOwnScores() {
  for (const { slot } of waitingFor(source.key)) known.add(slot);
}

function noteOtherPhone() {
  const isNews = isServed() && Object.keys(state.game.entries).some((slot) => !known.has(slot));
  if (isNews && !state.online && !hasSharedScoring()) rememberOwnSide(undefined);
}

/** @type {(board: import("../engine/board.js").Board, chosen: (event: Event) => void) => unknown} */
export function ownSideChoice({ is_open, played }, chosen) {
  if (!is_open || !isServed() || state.online?.is_being_dealt || !(isOffered || hasSharedScoring())) return "";
  const own = ownSide()?.id;

  /** @param {Event & {target: HTMLSelectElement}} event */
  function choose(event) {
    rememberOwnSide(played.find(({ id }) => id === Number(event.target.value)));
    chosen(event);
  }

  return html`<div id="own-side" class="field padded">
    <label for="own-side-choice">This phone scores for</label>
    <select id="own-side-choice" @change=${choose}>
      <option value="" .selected=${!own}>Every side</option>
      ${played.map(({ id, name }) => html`<option value=${id} .selected=${id === own}>Only ${name}</option>`)}
    </select>
  </div>`;
}

noteOwnScores();
document.addEventListener("outbox", noteOwnScores);
document.addEventListener("served", noteOtherPhone);
if (isAskedFor) addEventListener("load", () => document.getElementById("own-side-choice")?.focus());
