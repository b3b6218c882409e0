// Draws the state on the page. The focus and the hand stay where they are, and cards move to their places.

import { html, render } from "../shared/html.js";
import { part } from "../shared/page_parts.js";
import { bar } from "./bar_view.js";
import { noteCards } from "./motion.js";
import { all, form, state } from "./state.js";
import { holdHand, startAfresh } from "./steady_hand.js";
import { narrow, places, totals } from "./table_view.js";

let drawn = state.screen;

/** @param {boolean} [mayBeInUse] False if the player has just pressed a button, and so has let go of her cards. */
export function draw(mayBeInUse = true) {
  const { screen } = state;
  const focused = form.contains(document.activeElement) ? document.activeElement : null;
  const [moveCards, putHandBack] = [noteCards(drawn), holdHand(mayBeInUse)];
  fillIn();
  if (screen.deal !== drawn.deal || !screen.result !== !drawn.result) startAfresh();
  else if (!screen.lesson) putHandBack();
  if (focused && focused !== document.activeElement) focusOn(focused.id);
  drawn = screen;
  moveCards();
}

/** @param {string} id */
export function focusOn(id) {
  (document.getElementById(id) ?? document.getElementById("act"))?.focus({ preventScroll: true });
}

function fillIn() {
  const { screen } = state;
  part("h1").textContent = screen.heading;
  part("[name=stamp]").setAttribute("value", screen.stamp);
  part("[name=ready]").setAttribute("value", screen.ready);
  render(places(screen), part("#places"));
  render(bar(), part("#buttons"));
  if (screen.lesson) return;
  const lines = screen.lines.length ? [...screen.lines].reverse() : ["Nothing yet."];
  render(lines.map((line) => html`<li>${line}</li>`), part("#played"));
  render(totals(screen), part("#totals"));
  if (screen.record !== drawn.record) for (const place of all("#record")) place.innerHTML = screen.record ?? "";
}

narrow.addEventListener("change", fillIn);
history.scrollRestoration = "manual";
fillIn();
if (!location.hash) startAfresh();
