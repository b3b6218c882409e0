// Chimes or buzzes at the start of a turn, if the player has asked for that.

import { onPhone } from "../storage.js";

const KEY = "play/signal";
const NOTES_HZ = [659, 880];
const NOTE_SECONDS = 0.18;
/** @type {() => string} */
const chosen = () => onPhone.read(KEY) ?? "";
// eslint-disable-next-line compat/compat, no-restricted-properties -- A browser with none is offered no buzz.
const vibrate = navigator.vibrate?.bind(navigator);
/** @type {AudioContext | undefined} */
let audio;

export function signalTurn() {
  if (chosen().includes("buzz")) vibrate?.([200, 100, 200]);
  // Notes given to a sleeping context would all sound when it woke.
  if (chosen().includes("sound") && audio?.state === "running") chime(audio);
}

/** @param {AudioContext} context */
function chime(context) {
  NOTES_HZ.forEach((frequency, place) => {
    const start = context.currentTime + place * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(context, { frequency, type: "triangle" }), new GainNode(context)];
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  });
}

// A browser lets sound begin only at a tap or a key, and iOS stops it again for a call or a sleep.
async function unlock() {
  if (!chosen().includes("sound") || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume().catch(() => {});
}

/** @param {HTMLSelectElement} choice The list that a player picks her signal from. */
export function offerSignals(choice) {
  if (!vibrate) for (const option of choice.querySelectorAll('[value*="buzz"]')) option.remove();
  choice.value = chosen();
  choice.addEventListener("change", async () => {
    onPhone.write(KEY, choice.value);
    await unlock();
    signalTurn();
  });
}

for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, unlock);
