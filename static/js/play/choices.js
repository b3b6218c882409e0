// Keeps the buttons true to the chosen cards. The server says what they can do.

import { all, fetchPart, form } from "./parts.js";
import { say, toSay } from "./speech.js";

const RETRY = 2000;
let asked = 0;

export const chosen = () => /** @type {HTMLInputElement[]} */ (all(form, "input:checked"));

export async function updateChoices() {
  const place = document.getElementById("choices");
  const mine = ++asked;
  if (!place) return;
  const key = chosen().map(({ value }) => value).sort().join(" ");
  const known = all(form, "template").find(({ dataset }) => dataset.for === key);
  if (known) return show(place, /** @type {HTMLTemplateElement} */ (known).content.cloneNode(true));
  // Until the reply comes, these buttons speak of other cards.
  place.classList.add("is-stale");
  try {
    const fresh = await fetchPart("choices", new FormData(form));
    if (mine === asked && place.isConnected) show(place, fresh);
  } catch {
    setTimeout(() => mine === asked && updateChoices(), RETRY);
  }
}

/** @type {(place: HTMLElement, fresh: Node) => void} */
function show(place, fresh) {
  const focused = place.contains(document.activeElement) && document.activeElement?.id;
  place.replaceChildren(fresh);
  place.classList.remove("is-stale");
  if (focused) document.getElementById(focused)?.focus();
  say([...toSay(place), place.querySelector("button#act")?.textContent]);
}

export function clearChoice() {
  for (const box of chosen()) box.checked = false;
  updateChoices();
}

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.name === "onto")
    for (const box of chosen()) box.checked = box.name !== "onto" || box === target;
  updateChoices();
});

// On slow Wi-Fi, cards may have been tapped before this script came.
const boxes = /** @type {HTMLInputElement[]} */ (all(form, "input[type=checkbox]"));
if (boxes.some((box) => box.checked !== box.defaultChecked)) updateChoices();
