// The table from the top down: the other players and their melds, the stock and the pile, our melds, and the hand.

import { repeat } from "lit-html/directives/repeat.js";

import { html, nothing } from "../shared/html.js";
import { count, face, laid, laidThrees } from "./card_view.js";
import { nextSort, orderedHand } from "./hand_order.js";
import { state } from "./state.js";

/** @import { HeldCard, Meld, Own, Player, Screen, Side } from "./types.js" */

// Past these, fans close up and the hand's rows overlap.
const MANY_MELDS = 6;
const MANY_CARDS = 14;
const LONGEST_NAME = 15;
export const narrow = matchMedia("(max-width: 40rem)");

/** @param {Screen} screen */
export function places(screen) {
  const { own, lesson, result, record } = screen;
  const theirs = screen.sides.filter(({ number }) => number !== own?.side);
  return html`
    ${lesson ? html`<p id="lesson" class="lesson" data-say>${lesson}</p>` : nothing}
    ${result ? html`<div id="result" class="result" .innerHTML=${result.html}></div>` : nothing}
    ${record && screen.is_over ? html`<div class="card" .innerHTML=${record}></div>` : nothing}
    <div id="others" class="others">
      <ul class="players" aria-label=${own ? "The other players" : "The players"}>${screen.players.map(player)}</ul>
      <div class="their-melds">${theirs.map((side) => theirMelds(side, theirs.length === 1))}</div>
    </div>
    ${middle(screen)} ${own ? [ourMelds(screen, screen.sides[own.side]), hand(own)] : nothing}`;
}

/** @param {Screen} screen */
export function totals({ own, sides, result }) {
  /** @type {(name: string, side: number) => unknown} */
  const total = (name, side) => html`<span><span>${name}</span> <b>${result?.totals[side] ?? sides[side].total}</b></span>`;
  if (!own) return "Watching";
  if (sides.length > 2) return total("You", own.side);
  return [own.side, 1 - own.side].map((side) => total(sides[side].name, side));
}

/** @param {Player} player */
function player({ seat, name, side, holds, is_partner, has_turn, presence }) {
  const letters = [...name];
  const short = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  const here = presence === "here" ? html`<span class="unseen">here</span>` : presence?.replace("stand-in", "computer");
  return html`<li class="colour-${side} ${has_turn && !state.screen.lesson ? "has-turn" : ""}"
    data-seat=${seat} data-name=${name} data-presence=${presence ?? nothing}>
    <b>${short} ${is_partner ? html`<span class="partner">partner</span>` : nothing}</b> ${holds}
    ${presence ? html`<span class="presence">${here}</span>` : nothing}
  </li>`;
}

/** @type {(side: Side, isOnlyOne: boolean) => unknown} */
function theirMelds(side, isOnlyOne) {
  /** @type {(meld: Meld, isTight: boolean) => unknown} */
  function lying(meld, isTight) {
    const key = `${side.number}/${meld.place}`;
    const cards = laid(meld, state.fanned === key, isTight);
    if (!meld.book) return html`<span class="meld" role="img" aria-label=${meld.description}>${cards}</span>`;
    return html`<button type="button" class="meld" aria-label=${meld.description}
      aria-expanded=${state.fanned === key} data-fan=${key}>${cards}</button>`;
  }
  return html`<section class="melds">
    <div class="label">
      <h2>${isOnlyOne ? "Their melds" : html`${side.name} <span>${side.total}</span>`}</h2>
      <p>${side.progress}</p>
    </div>
    ${row(side, lying, !isOnlyOne)}
  </section>`;
}

/** @type {(screen: Screen, side: Side) => unknown} */
function ourMelds({ ready, players }, side) {
  /** @type {(meld: Meld, isTight: boolean) => unknown} */
  const lying = (meld, isTight) => html`<label class="meld ${ready ? "ready" : ""}"><input id="meld-${meld.place}"
    type="checkbox" name="onto" value=${meld.place} aria-label="${meld.description}${ready ? ", ready" : ""}"
    .checked=${state.onto === meld.place}>${laid(meld, state.onto === meld.place, isTight)}</label>`;
  return html`<section id="ours" class="melds ours">
    <div class="label">
      <h2>${players.some(({ is_partner }) => is_partner) ? "Our" : "Your"} melds</h2>
      <p class=${ready ? "so-far" : ""} ?data-say=${ready}>${side.progress}</p>
    </div>
    ${row(side, lying, false)}
  </section>`;
}

/** @type {(side: Side, lying: (meld: Meld, isTight: boolean) => unknown, isCrowded: boolean) => unknown} */
function row({ number, melds, red_threes, black_threes }, lying, isCrowded) {
  const isTight = isCrowded || (melds.length > MANY_MELDS && narrow.matches);
  return html`<div class="cards ${isTight ? "tight" : ""}" data-side=${number}>
    ${repeat(melds, ({ place }) => place, (meld) => lying(meld, isTight))}
    ${laidThrees(red_threes, "red")}${laidThrees(black_threes, "black")}
  </div>`;
}

/** @param {Screen} screen */
function middle({ stock, pile, latest, status, lesson }) {
  // There is room for three lines, so the turn before the last shows only if it fits.
  const lines = latest.reduce((sum, turn) => sum + Math.ceil(turn.length / (innerWidth < 375 ? 22 : 32)), 0);
  const words = latest.length || lesson ? latest.slice(lines > 3 ? -1 : 0) : [status];
  return html`<div id="middle" class="middle">
    <span class="stock" data-press="draw" role="img" aria-label="The stock: ${stock} cards"><span>${stock}</span></span>
    <span class="pile" data-press="take" role="img" aria-label=${pile.description}>
      ${repeat(pile.cards, (card, at) => `${card}-${pile.size - pile.cards.length + at}`, (card) => face(card))}
      ${pile.size ? count(`${pile.size}${pile.is_frozen ? " frozen" : ""}`) : nothing}
    </span>
    <p class="latest">${words.map((line) => html`<span>${line}</span>`)}</p>
  </div>`;
}

/** @param {Own} own */
function hand({ bottoms, to_come }) {
  const [cards, sort, from] = [orderedHand(), nextSort(), state.dragged?.from];
  // Moving an element would end the touch, so during a drag the cards are ordered by CSS alone.
  const inPage = from ? [...cards].sort((one, other) => from.indexOf(one.key) - from.indexOf(other.key)) : cards;
  const isCalled = state.screen.has_turn && !state.screen.lesson;
  return html`<section id="hand" class="hand">
    <div class="label">
      <h2>Your hand <span id="to-come">${to_come}</span></h2>
      ${isCalled ? html`<p class="own-turn">Your turn</p>` : nothing}
      ${sort ? html`<button id="sort" type="button">Sort by ${sort}</button>` : nothing}
    </div>
    <div class="cards ${cards.length > MANY_CARDS ? "many" : ""}" data-hand>
      ${bottoms.map((card, at) => html`<span class="meld" data-press="choose ${at + 1}" data-card=${card}>${face(card)}</span>`)}
      ${repeat(inPage, ({ key }) => key, (each) => held(each, from ? cards.indexOf(each) : 0))}
    </div>
  </section>`;
}

/** @type {(held: HeldCard, order: number) => unknown} */
const held = ({ card, key, name, is_new }, order) =>
  html`<label class="held ${is_new ? "new" : ""} ${state.dragged?.key === key ? "dragged" : ""}"
    data-card=${card} data-key=${key} .style=${`order: ${order}`}><input id="card-${key}" type="checkbox" name="card"
    value=${card} aria-label="${name}${is_new ? ", new" : ""}" .checked=${state.chosen.has(key)}>${face(card)}</label>`;
