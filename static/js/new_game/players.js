// New game's "Who is playing?": the names to tap, the box for new ones, and their order.

import { element } from "../dom.js";
import { MAX_NAME_LENGTH, keyOf, splitNames } from "../shared/names.js";
import { copyOf, part } from "../shared/page_parts.js";
import { asAList, seatPartners, typedPartners } from "./partners.js";

const players = part("#players");
const typed = /** @type {HTMLInputElement} */ (part("#typed"));
const boxes = () => [...players.querySelectorAll("input")];
let order = boxes()
  .filter((box) => box.checked)
  .map((box) => box.value);
/** @type {string[][]} Those who were typed together, as in "Ann & Bob". */
let partners = [];

/** @type {(one: string, other: string) => boolean} */
const same = (one, other) => keyOf(one) === keyOf(other);

/** @type {(box: HTMLInputElement, selector: string, text: string) => void} */
const label = (box, selector, text) => box.labels?.[0].querySelector(selector)?.replaceChildren(text);

/** Lists the players, clockwise. */
export const seated = () => order;

/**
 * Returns a name's box, which is added if the name is new.
 * @param {string} name
 */
export function offerPlayer(name) {
  const known = boxes().find((box) => same(box.value, name));
  if (known) return known;
  players.append(copyOf("#new-player"));
  const [box] = boxes().slice(-1);
  box.value = name;
  label(box, "[data-name]", name);
  return box;
}

/** @param {string[]} names */
export function seatPlayers(names) {
  order = names.map((name) => offerPlayer(name).value);
  for (const box of boxes()) {
    box.checked = order.includes(box.value);
    label(box, "[data-seat]", String(order.indexOf(box.value) + 1 || ""));
  }
  const hidden = order.map((value) => element("input", { type: "hidden", name: "order", value }));
  part("#order").replaceChildren(...hidden);
}

/** Lets the table's own choice of sides, or a shuffle, part those who were typed together. */
export function forgetPartners() {
  partners = [];
}

/** Seats partners apart, and fires "partners" on the form with the split that pairs them. */
function keepPartners() {
  const [names, split] = seatPartners(order, partners) ?? [];
  if (!names) return;
  seatPlayers(names);
  typed.form?.dispatchEvent(new CustomEvent("partners", { detail: split }));
}

/** Seats whoever is in the box of new names. Returns false if it had to leave any there. */
export function addTypedNames() {
  const refused = [];
  const tooLong = [];
  const known = boxes().map((box) => box.value);
  const text = asAList(typed.value);
  for (const name of splitNames(text, known)) {
    if ([...name].length > MAX_NAME_LENGTH) tooLong.push(name);
    else if (order.some((other) => same(other, name))) refused.push(name);
    else seatPlayers([...order, name]);
  }
  if (!refused.length && !tooLong.length) {
    const sides = typedPartners(text, known);
    partners.push(...sides.map((side) => side.map((name) => offerPlayer(name).value)));
    keepPartners();
  }
  typed.value = [...refused, ...tooLong].join(", ");
  const problems = [
    refused.length &&
      `${refused.join(", ")} is already playing. If two people share a name, add an initial.`,
    tooLong.length && `A name can have at most ${MAX_NAME_LENGTH} letters.`,
  ];
  part("#typed-error").replaceChildren(problems.filter(Boolean).join(" "));
  return !typed.value;
}

/** @param {() => void} changed Called after each tap on a name, and after Add. */
export function watchPlayers(changed) {
  typed.toggleAttribute("data-names", true);
  part("#add").addEventListener("click", (event) => {
    event.preventDefault();
    addTypedNames();
    changed();
    typed.focus();
  });
  players.addEventListener("change", ({ target }) => {
    const { value, checked } = /** @type {HTMLInputElement} */ (target);
    const others = order.filter((name) => name !== value);
    seatPlayers(checked ? [...others, value] : others);
    partners = partners.filter((side) => !side.includes(value));
    keepPartners();
    changed();
  });
}
