// Sends moves without leaving the page, and lets the others' turns play out one move at a time.

import { onPhone } from "../storage.js";
import { chosen, updateChoices } from "./choices.js";
import "./keys.js";
import { all, fetchPart, form, swapParts } from "./parts.js";
import { forgetOwnOrder, sortHand } from "./sorting.js";
import { say, toSay } from "./speech.js";

const SPEED = "play/speed";
const RETRY = 2000;
const speed = /** @type {HTMLSelectElement | null} */ (document.getElementById("speed"));
const state = () => /** @type {HTMLElement} */ (document.getElementById("state"));
/** @type {(name: string) => string} */
const field = (name) => String(new FormData(form).get(name));
let isSending = false;
let timer = 0;

/**
 * Sends a button's name and value until there is a reply. The server makes a move only once.
 * @param {string} name
 * @param {string} value
 */
async function send(name, value) {
  if (isSending) return;
  isSending = true;
  clearTimeout(timer);
  const values = new FormData(form);
  const isOwn = name !== "go_on";
  values.set(name, value);
  // Cards chosen while the others play stay as they are in the page.
  if (!isOwn) for (const box of ["card", "onto"]) values.delete(box);
  form.setAttribute("aria-busy", String(isOwn));
  let fresh;
  while (!(fresh = await fetchPart("table", values).catch(showTrouble)))
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  if (name === "next_round" || name === "play_again") forgetOwnOrder();
  show(fresh, isOwn);
  form.removeAttribute("aria-busy");
  isSending = false;
}

function showTrouble() {
  const line = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  line.hidden = false;
  line.textContent = "No connection. Your game is safe, and this will try again.";
  return null;
}

/** @type {(fresh: DocumentFragment, isOwn: boolean) => void} */
function show(fresh, isOwn) {
  const focused = form.contains(document.activeElement) ? document.activeElement : null;
  const before = { status: state().dataset.status, moves: Number(state().dataset.moves) };
  const kept = isOwn ? [] : chosen().map(({ id }) => id);
  const hadResult = !document.getElementById("result")?.hidden;
  const swapped = swapParts(fresh, isOwn ? ["ours", "hand", "actions"] : []);
  for (const box of all(form, "input")) if (kept.includes(box.id)) Object.assign(box, { checked: true });
  if (swapped.some(({ id }) => id === "hand")) sortHand();
  document.getElementById("trouble")?.setAttribute("hidden", "");
  if (hadResult === document.getElementById("result")?.hidden) scrollTo(0, 0);
  if (focused && !focused.isConnected) refocus(focused.id);
  const { status, moves, title } = state().dataset;
  const played = all(form, "#log li").slice(0, Math.max(0, Number(moves) - before.moves));
  say([
    ...played.reverse().map(({ textContent }) => textContent),
    status !== before.status && !isWaiting() ? status : "",
    ...swapped.flatMap(toSay),
  ]);
  document.title = document.title.replace(/^[^·]*/, `${title} `);
  keepInAddress();
  if (kept.length) updateChoices();
  wait();
}

/** @param {string} id */
function refocus(id) {
  const main = document.getElementById("act");
  // After a hint, the next thing to press is what it advises.
  const same = id === "hint" ? null : document.getElementById(id);
  (same ?? main)?.focus({ preventScroll: true });
}

// So that a reload keeps the melds put ready, and a lesson's place.
function keepInAddress() {
  const kept = [["ready", field("ready")], ["stamp", speed ? "" : field("stamp")]];
  const query = new URLSearchParams(kept.filter(([, value]) => value)).toString();
  const address = form.action + (query && `?${query}`);
  // Safari refuses more than a few of these a second.
  if (address !== location.href) history.replaceState(null, "", address);
}

const isWaiting = () => "waiting" in state().dataset;

function wait() {
  clearTimeout(timer);
  if (!speed || !isWaiting() || document.hidden) return;
  const pause = Number(speed.value);
  timer = setTimeout(() => send("go_on", pause ? "one" : "all"), pause);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button instanceof HTMLButtonElement && !button.closest(".is-stale"))
    send(button.name, button.value);
});

// A tap on the stock or the pile presses the button that says the same.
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
wait();
