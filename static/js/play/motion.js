// Moves each card from where it was to where it now lies, unless the phone asks for less motion.

import { all, form, state } from "./state.js";

/** @import { Screen } from "./types.js" */

const FLIGHT = { duration: 380, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)", fill: /** @type {const} */ ("backwards") };
const SLIDE = { ...FLIGHT, duration: 180 };
// Between one card's leaving and the next's, and the most that any waits.
const [STAGGER, LONGEST_WAIT] = [40, 320];
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(selector: string) => DOMRect | undefined} */
const boxOf = (selector) => all(selector)[0]?.getBoundingClientRect();
/** @type {(from: DOMRect, to: DOMRect) => number[]} */
const gap = (from, to) => [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2];

/**
 * Notes where the cards lie, and returns a function that moves them from there once the table is redrawn.
 * @param {Screen} was The screen that is drawn now.
 */
export function noteCards(was) {
  if (lessMotion.matches || document.hidden || state.dragged) return () => {};
  const before = new Map(all("[data-face]").map((face) => [face, face.getBoundingClientRect()]));
  const onPile = all(".pile [data-face]");
  return () => {
    const faces = all("[data-face]");
    for (const flight of form.getAnimations({ subtree: true })) if (flight.id === "card") flight.cancel();
    const boxes = faces.map((face) => face.getBoundingClientRect());
    const isTaken = was.deal === state.screen.deal && state.screen.pile.size < was.pile.size;
    const gone = [...before.keys()].filter((face) => !face.isConnected && (isTaken || !onPile.includes(face)));
    let wait = 0;
    faces.forEach((face, at) => {
      if (before.has(face)) return fly(face, before.get(face), boxes[at], SLIDE);
      const same = gone.findIndex(({ dataset }) => dataset.face === face.dataset.face);
      const from = same < 0 ? sourceOf(face, was) : before.get(gone.splice(same, 1)[0]);
      fly(face, from, boxes[at], { ...FLIGHT, delay: wait });
      wait = Math.min(wait + STAGGER, LONGEST_WAIT);
    });
    const drawer = was.players.find(({ has_turn }) => has_turn);
    if (!drawer || was.deal !== state.screen.deal) return;
    if (isTaken) takeAway(".pile", drawer.seat);
    else if (state.screen.stock < was.stock) takeAway(".stock", drawer.seat);
  };
}

/** @type {(face: HTMLElement, was: Screen) => DOMRect | undefined} Where a card came from, if it wasn't in sight. */
function sourceOf(face, was) {
  const { deal, stock, pile, mover } = state.screen;
  if (deal !== was.deal) return boxOf(".stock");
  if (face.closest("#hand")) {
    if (stock < was.stock) return boxOf(".stock");
    return boxOf(pile.size < was.pile.size ? ".pile" : "#to-come");
  }
  const moverBox = boxOf(`[data-seat="${mover}"]`);
  if (face.closest(".pile")) return pile.size < was.pile.size ? undefined : moverBox;
  const side = `.players .colour-${face.closest("[data-side]")?.getAttribute("data-side")}`;
  return boxOf(`${side}[data-seat="${mover}"]`) ?? (moverBox ? boxOf(side) : boxOf(".stock"));
}

/** @type {(face: HTMLElement, from: DOMRect | undefined, to: DOMRect, timing: KeyframeAnimationOptions) => void} */
function fly(face, from, to, timing) {
  const [x, y] = from ? gap(from, to) : [0, 0];
  if (Math.hypot(x, y) < 1) return;
  face.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { ...timing, id: "card" });
}

/** @type {(selector: string, seat: number) => void} Sends a card, face down, from the stock or the pile to a player. */
function takeAway(selector, seat) {
  const [from, to] = [boxOf(selector), boxOf(`[data-seat="${seat}"]`)];
  if (!from || !to) return;
  const back = Object.assign(document.createElement("span"), { className: "card-back" });
  all(selector)[0].append(back);
  const translate = ["0 0", gap(to, from).map((pixels) => `${pixels}px`).join(" ")];
  back.animate({ translate, scale: [1, 0.5], opacity: [1, 1, 0] }, FLIGHT.duration).onfinish = () => back.remove();
}
