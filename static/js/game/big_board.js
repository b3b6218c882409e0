// Makes a game's page the big board: fitted to the screen, facing one way or both, and read aloud if asked.

import { html } from "../shared/html.js";
import { part } from "../shared/page_parts.js";
import { inTab } from "../storage.js";
import { bigView, spokenBoard } from "./big_view.js";
import { drawWith, shown } from "./showing.js";

const SMALLEST = 0.4;
const STEP = 0.04;
const KEY = "big-board";
// Kept in the tab, so that they last into the next game.
const choices = { bothWays: false, aloud: false, ...inTab.read(KEY) };
let spoken = "";

/** @type {(name: "bothWays" | "aloud", label: string) => unknown} */
function toggle(name, label) {
  /** @param {Event & {currentTarget: Element}} event */
  function flip({ currentTarget }) {
    choices[name] = !choices[name];
    inTab.write(KEY, choices);
    currentTarget.setAttribute("aria-pressed", String(choices[name]));
    if (name === "aloud") speak();
    else layOut();
  }
  return html`<button type="button" aria-pressed=${choices[name]} @click=${flip}>${label}</button>`;
}

function speak() {
  spoken = shown ? spokenBoard(shown) : "";
  speechSynthesis.cancel();
  if (choices.aloud) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(spoken), { lang: "en" }));
}

// Totals don't compare while a side is still counting.
function speakIfNew() {
  if (choices.aloud && shown && !shown.counting && spokenBoard(shown) !== spoken) speak();
}

// The far half is for eyes and fingers: a screen reader and the Tab key have the near one.
function copyToFarHalf() {
  const copy = /** @type {Element} */ (part("#near").cloneNode(true));
  copy.querySelector("nav")?.remove();
  for (const each of copy.querySelectorAll("[id]")) each.removeAttribute("id");
  for (const link of copy.querySelectorAll("a")) link.tabIndex = -1;
  part("#far").replaceChildren(...(choices.bothWays ? copy.children : []));
}

// Shrinks the type until every side is on the screen, since nobody scrolls a television.
// Where that isn't enough, it tries again with the sides as tiles.
function layOut() {
  if (!part(".big") || part("#board-view").hidden) return;
  copyToFarHalf();
  const page = document.documentElement;
  for (const isTiled of [false, true]) {
    part(".big").classList.toggle("tiled", isTiled);
    for (let scale = 1; scale >= SMALLEST; scale -= STEP) {
      part(".big").style.setProperty("--fit", String(scale));
      if (page.scrollHeight <= page.clientHeight) return;
    }
  }
}

if (part("#game").dataset.big) {
  const buttons = () => [toggle("bothWays", "Face both ways"), "speechSynthesis" in window ? toggle("aloud", "Read aloud") : ""];
  drawWith((board, page) => bigView(board, page, buttons()));
  addEventListener("resize", layOut);
  for (const change of ["drawn", "reach"]) document.addEventListener(change, layOut);
  document.addEventListener("drawn", speakIfNew);
}
