// Draws the counter.

import { NATURALS, cardValues, groupValue } from "../engine/cards.js";
import { faultsOfMelds } from "../engine/meld_faults.js";
import { bonusFor, bonusForLaying, isWild } from "../engine/melds.js";
import { countOf, sum } from "../engine/scoring.js";
import { capital, counted, signed } from "../engine/words.js";
import { html, nothing } from "../shared/html.js";
import { booksIn, unlistedBooks, whatItReplaces } from "./form_link.js";
import { changeKeys, padKeys } from "./keys.js";
import { cardsOf, kindOfMeld } from "./list.js";
import { cardsName, describeMeld, describePile, isGroup, meldName, shortName } from "./words.js";

/** @import { Profile } from "../engine/types.d.ts" */
/** @import { Key, KeyGroup, List, Lot, Meld, Values } from "./types.d.ts" */

/**
 * @typedef {object} Screen
 * @property {Profile} profile
 * @property {List} list
 * @property {Values} values The form's.
 * @property {{side: string, round: string, total: string}} says What the form says of itself.
 * @property {(list: List) => void} show
 * @property {() => void} remove
 * @property {() => void} finish
 * @property {() => void} leave
 */

const MOST_PIPS = 3;
const ORDER = [...NATURALS, "2", "joker", "black3", "red3"];
/** @type {Record<string, string[]>} */
const FACES = { joker: ["★", "Joker"], red3: ["3", "♥"], black3: ["3", "♠"], wild: ["★", "Wild"] };

/** @param {Screen} screen */
export function counterView(screen) {
  const { profile, list, says } = screen;
  const faults = faultsOfMelds(profile, list.melds.map(cardsOf));
  const melds = list.lot === "melded" ? list.melds : [];
  const piles = Object.entries(list.piles[list.lot]).sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b));
  const remarks = remarksOn(screen, faults);
  return html`
    <div class="bar">
      <button class="back" type="button" aria-label="Back to the form" @click=${screen.leave}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M15 5l-7 7 7 7" /></svg>
      </button>
      <h2 id="counter-title" tabindex="-1" autofocus><span class="unseen">Count cards: </span>${says.side}</h2>
      <span>${says.round}</span>
    </div>
    <div class="counter-body">
      <div class="segments">${tab(screen, "melded", "On the table")}${tab(screen, "leftover", "Left over")}</div>
      <div class="counted">
        <div class="tiles" role="group" aria-label="Counted so far">
          ${melds.map((meld, index) => meldTile(screen, meld, index, faults[index]))}
          ${piles.map(([card, count]) => pileTile(screen, card, count))}
          ${melds.length || piles.length ? nothing : html`<p class="quiet">${advice(screen)}</p>`}
        </div>
      </div>
      <div class="remarks">${remarks.map((remark) => html`<p class="warning">${remark}</p>`)}</div>
      <div class="counter-keys">${changes(screen)}${pad(screen)}</div>
      <div class="action-bar">
        <p><b class="figure">${says.total}</b> <span class="quiet">${summary(screen)}</span></p>
        <button class="primary" type="button" @click=${screen.finish}>Done</button>
      </div>
    </div>
    <p class="unseen" role="status">${[describeChosen(screen), ...remarks].filter(Boolean).join(". ")}</p>
  `;
}

/** @type {(screen: Screen, lot: Lot, label: string) => unknown} */
const tab = ({ list, show }, lot, label) => html`
  <button type="button" aria-pressed=${list.lot === lot} @click=${() => show({ ...list, lot, chosen: null })}>
    ${label}
  </button>
`;

/** @param {Screen} screen */
function advice({ profile, list }) {
  if (list.lot === "leftover" || list.pad === "cards")
    return "Take the cards as they come. There is no need to sort them.";
  const size = profile.melds.book_size;
  return `Tap the rank of each meld, below. It counts as a book of ${size} unless you say otherwise.`;
}

/** @type {(screen: Screen, faults: string[]) => string[]} */
function remarksOn({ profile, list, values }, faults) {
  const isTable = list.lot === "melded";
  // The chosen meld's fault, or else the first. The rest are marked, and a tap shows each.
  const place = typeof list.chosen === "number" && faults[list.chosen] ? list.chosen : faults.findIndex(Boolean);
  const isScored = bonusFor(profile, "red_threes_caught") || (isTable && bonusForLaying(profile, "red3"));
  return [
    isTable && place >= 0 ? `${meldName(list.melds[place])}: ${faults[place]}` : "",
    list.piles[list.lot].red3 && !isScored ? "These rules give a red three no points here." : "",
    whatItReplaces(profile, list, values),
    unlistedBooks(profile, list, values),
  ].filter(Boolean);
}

/** @param {Screen} screen */
function describeChosen({ profile, list: { chosen, melds, piles, lot } }) {
  if (chosen === null) return "";
  return typeof chosen === "number" ? describeMeld(profile, melds[chosen]) : describePile(chosen, piles[lot][chosen]);
}

/** @param {Screen} screen */
function summary({ profile, list, values }) {
  if (list.lot === "leftover") return `${counted(sum(Object.values(list.piles.leftover)), "card")} left over`;
  const counts = booksIn(profile, values);
  const books = profile.books.filter(({ key }) => countOf(counts, key));
  const said = books.map((book) => `${counts[book.key]} ${shortName(book)}`);
  return [...said, `${values.melded || 0} in cards`].join(", ");
}

/** @type {(card: string, isRed?: boolean) => unknown} */
function face(card, isRed = card === "red3") {
  const [rank, suit] = FACES[card] ?? [card, isRed ? "♥" : "♠"];
  const kind = `${isRed ? "red" : ""} ${isWild(card) || card === "wild" ? "wild" : ""}`;
  return html`<span class="face ${kind}" aria-hidden="true"><b>${rank}</b><span>${suit}</span></span>`;
}

/** @type {(screen: Screen, chosen: number | string, name: string, inside: unknown) => unknown} */
const tile = ({ list, show }, chosen, name, inside) => html`
  <button
    class="tile"
    type="button"
    aria-label=${name}
    aria-pressed=${list.chosen === chosen}
    @click=${() => show({ ...list, chosen })}
  >
    ${inside}
  </button>
`;

/** @type {(screen: Screen, meld: Meld, index: number, fault: string) => unknown} */
function meldTile(screen, meld, index, fault) {
  const { profile } = screen;
  const { book, isOpen } = kindOfMeld(profile, meld);
  const cards = cardsOf(meld);
  const isRed = meld.rank === "3" ? cards[0] === "red3" : book?.top_card === "red";
  let heading = html`<b>${meld.size} cards</b>`;
  if (book) heading = html`<b class="badge ${book.top_card ?? ""}">${capital(shortName(book))}</b>`;
  if (isOpen) heading = html`<b class="badge asks">Kind?</b>`;
  const inside = html`
    ${face(meld.rank === "wild" ? "wild" : cards[0], isRed && !isWild(cards[0]))}
    <span class="about">
      ${heading}
      ${(book || isOpen) && meld.size !== profile.melds.book_size ? html`<span>${meld.size} cards</span>` : nothing}
      ${meld.rank === "straight" ? html`<span>${cards[0]} to ${cards.at(-1)}</span>` : nothing}
      ${pips(cards.filter((card) => isWild(card) || (card === "red3" && !isRed)))}
    </span>
    ${fault ? html`<b class="flag">!</b>` : nothing}
  `;
  return tile(screen, index, [describeMeld(profile, meld), fault].filter(Boolean).join(". "), inside);
}

/**
 * Draws the cards that stand out in a meld: each of a few, or so many of each.
 * @param {string[]} cards
 */
function pips(cards) {
  /** @param {string} card */
  const pip = (card) => html`<i class=${card === "red3" ? "red" : "wild"}>${FACES[card]?.[0] ?? card}</i>`;
  /** @param {string} card */
  const soMany = (card) => html`<span>${pip(card)}×${cards.filter((each) => each === card).length}</span>`;
  return html`<span class="pips">${cards.length > MOST_PIPS ? [...new Set(cards)].map(soMany) : cards.map(pip)}</span>`;
}

/** @type {(screen: Screen, card: string, count: number) => unknown} */
function pileTile(screen, card, count) {
  const { profile, list } = screen;
  const isLaid = list.lot === "melded" && bonusForLaying(profile, card);
  const each = isLaid ? null : groupValue(card, cardValues(profile)[list.lot]);
  const worth = each === null ? (isLaid ? "laid" : "caught") : signed((list.lot === "melded" ? each : -each) * count);
  const inside = html`
    ${isGroup(card) ? nothing : face(card)}
    <span class="about">
      ${isGroup(card) ? capital(cardsName(card)) : nothing}<b>${counted(count, "card")}</b><span>${worth}</span>
    </span>
  `;
  return tile(screen, card, describePile(card, count), inside);
}

/** @param {Screen} screen */
function changes(screen) {
  const groups = changeKeys(screen.profile, screen.list);
  if (!groups.length) return nothing;
  return html`
    <div class="changes">
      ${groups.map((group) => keyGroup(screen, group))}
      <button class="remove" type="button" @click=${screen.remove}>Remove</button>
    </div>
  `;
}

/**
 * Draws each pad in a place of its own. With no button reused, shared/double_tap.js sees the change.
 * @param {Screen} screen
 */
function pad(screen) {
  const group = padKeys(screen.profile, screen.list);
  return ["ranks", "more", "cards"].map((id) => (id === group.id ? keyGroup(screen, group) : nothing));
}

/** @type {(screen: Screen, group: KeyGroup) => unknown} */
const keyGroup = (screen, { id, title, keys }) => html`
  <div class="key-group for-${id}" role="group" aria-label=${title}>
    <p aria-hidden="true">${title}</p>
    <div class="keys">${keys.map((each) => key(screen, each))}</div>
  </div>
`;

/** @type {(screen: Screen, key: Key) => unknown} */
const key = ({ show }, { label, name, card, isChosen, next }) => html`
  <button
    type="button"
    aria-label=${name ?? label}
    aria-pressed=${isChosen ?? nothing}
    ?disabled=${!next}
    @click=${() => next && show(next)}
  >
    ${card ? face(card) : label}
  </button>
`;
