// Sends moves without leaving the page, and lets the others' turns play out one move at a time.

import { onPhone } from "../storage.js";
import { chosen, updateChoices } from "./choices.js";
import "./keys.js";
import { all, fetchPart, form, isWaiting, state, swapParts } from "./parts.js";
import { forgetOwnOrder, sortHand } from "./sorting.js";
import { listen } from "./speech.js";
import { holdHand, showChosen, startAfresh } from "./steady_hand.js";

const SPEED = "play/speed";
const RETRY = 2000;
// A press this soon after Skip has given way to another button was meant for Skip.
const TOO_SOON = 400;
const speed = /** @type {HTMLSelectElement | null} */ (document.getElementById("speed"));
/** @type {(name: string) => string} */
const field = (name) => String(new FormData(form).get(name));
let isSending = false;
let isSkipping = false;
let skipGoneAt = -Infinity;
let timer = 0;

/**
 * Sends a button's name and value until there is a reply. The server makes a move only once.
 * @param {string} name
 * @param {string} value
 */
async function send(name, value) {
  isSkipping ||= name === "go_on" && value === "all";
  if (isSending) return;
  isSending = true;
  clearTimeout(timer);
  const values = new FormData(form);
  const isOwn = name !== "go_on";
  values.set(name, value);
  // Cards chosen while the others play, or while the reply is on its way, stay chosen.
  if (!isOwn) for (const box of ["card", "onto"]) values.delete(box);
  const spent = isOwn ? chosen() : [];
  form.setAttribute("aria-busy", String(isOwn));
  let fresh;
  while (!(fresh = await fetchPart("table", values).catch(() => null)))
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  if (name === "next_round" || name === "play_again") forgetOwnOrder();
  show(fresh, name, name === "hint" ? [] : chosen().filter((box) => !spent.includes(box)));
  form.removeAttribute("aria-busy");
  isSending = false;
  if (!isWaiting()) {
    if (!isOwn && !isSkipping) skipGoneAt = performance.now();
    isSkipping = false;
  }
  wait();
}

/**
 * @param {DocumentFragment} fresh
 * @param {string} pressed The name of the button that it answers.
 * @param {HTMLInputElement[]} kept What is to stay chosen.
 */
function show(fresh, pressed, kept) {
  const isOwn = pressed !== "go_on";
  const focused = form.contains(document.activeElement) ? document.activeElement : null;
  const hadResult = !document.getElementById("result")?.hidden;
  const [announce, putHandBack] = [listen(), holdHand(!isOwn)];
  const swapped = swapParts(fresh, isOwn ? ["ours", "hand", "buttons"] : []);
  for (const { id } of kept) Object.assign(document.getElementById(id) ?? {}, { checked: true });
  if (swapped.some(({ id }) => id === "hand")) sortHand();
  if (hadResult === document.getElementById("result")?.hidden) startAfresh();
  else if (speed) putHandBack();
  if (pressed === "hint") showChosen();
  // After a hint, the next thing to press is what it advises.
  if (pressed === "hint") refocus("act");
  else if (focused && !focused.isConnected) refocus(focused.id);
  announce(swapped);
  document.title = document.title.replace(/^[^·]*/, `${state().dataset.title} `);
  keepInAddress();
  if (kept.length && swapped.some(({ id }) => id === "buttons")) updateChoices();
}

/** @param {string} id */
function refocus(id) {
  (document.getElementById(id) ?? document.getElementById("act"))?.focus({ preventScroll: true });
}

// So that a reload keeps the melds put ready, and a lesson's place.
function keepInAddress() {
  const kept = [["ready", field("ready")], ["stamp", speed ? "" : field("stamp")]];
  const query = new URLSearchParams(kept.filter(([, value]) => value)).toString();
  const address = form.action + (query && `?${query}`);
  // Safari refuses more than a few of these a second.
  if (address !== location.href) history.replaceState(null, "", address);
}

function wait() {
  clearTimeout(timer);
  if (!speed || !isWaiting() || document.hidden) return;
  const pause = isSkipping ? 0 : Number(speed.value);
  timer = setTimeout(() => send("go_on", pause ? "one" : "all"), pause);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement) || button.matches(".is-stale :not(.any-cards)")) return;
  if (button.id !== "act" || performance.now() - skipGoneAt > TOO_SOON) send(button.name, button.value);
});

// A tap on the stock, the pile or a stack to choose presses the button that says the same.
form.addEventListener("click", ({ target }) => {
  const verb = target instanceof Element && target.closest("[data-press]")?.getAttribute("data-press");
  if (verb) all(form, `#choices button[value^="${verb}"]`)[0]?.click();
});

if (speed) {
  speed.value = onPhone.read(SPEED) ?? speed.value;
  speed.addEventListener("change", () => (onPhone.write(SPEED, speed.value), wait()));
}
document.addEventListener("visibilitychange", wait);
sortHand();
if (!location.hash) startAfresh();
wait();
