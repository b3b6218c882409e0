// The table of an online game: it announces the turn, and who comes and goes.

import { stayAwake } from "../shared/awake.js";
import { inTab } from "../storage.js";
import "./news.js";
import "./keys.js";
import { all, field, form, state, trouble } from "./parts.js";
import "./polling.js";
import { onPress, send } from "./sending.js";
import { setTitle } from "./showing.js";
import { say } from "./speech.js";
import { offerSignals, signalTurn } from "./turn_signal.js";

const READY = "play/ready";
const DOUBLE_TAP = 700;
/** @type {(presence: string) => string[]} */
const namesOf = (presence) => all(form, `[data-presence="${presence}"]`).map(({ dataset }) => dataset.name ?? "");
const standing = () => ({ hasTurn: "turn" in state().dataset, here: namesOf("here"), away: namesOf("away") });
let before = standing();
let pressedAt = -Infinity;

function showTitle() {
  if (form.hidden) setTitle("No longer at the table");
  else setTitle(trouble.hidden ? (state().dataset.tab ?? "") : "No connection");
}

function announce() {
  const now = standing();
  if (now.hasTurn && !before.hasTurn) signalTurn();
  say([
    ...now.away.filter((name) => before.here.includes(name)).map((name) => `${name} is away.`),
    ...now.here.filter((name) => before.away.includes(name)).map((name) => `${name} is here.`),
  ]);
  before = now;
}

// A phone that slept while the others played would seem to have left.
const keepAwake = () => stayAwake(!("idle" in state().dataset));

onPress(({ name, value }) => {
  const isSecondTap = performance.now() - pressedAt < DOUBLE_TAP;
  // These take the place of the button that ended the round, and would take the result off every screen.
  if (isSecondTap && ["next_round", "play_again"].includes(name)) return;
  pressedAt = performance.now();
  send(name, value);
});
form.addEventListener("reach", showTitle);
form.addEventListener("shown", () => {
  showTitle();
  announce();
  keepAwake();
  // For a reload. They aren't kept in the address, as in practice, since servers log addresses.
  inTab.write(READY, { deal: state().dataset.deal, melds: field("ready") });
});
keepAwake();
offerSignals(/** @type {HTMLSelectElement} */ (document.getElementById("signal")));

const ready = inTab.read(READY);
if (ready?.melds && ready.deal === state().dataset.deal) send("put_ready", ready.melds);
