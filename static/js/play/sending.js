// Sends what the table's buttons ask, without leaving the page.

import { chosen } from "./choices.js";
import { all, fetchPart, form, postTo } from "./parts.js";
import { show } from "./showing.js";

const RETRY = 2000;
let isUnderWay = false;

export const isSending = () => isUnderWay;

/**
 * Sends a button's name and value until there is a reply. The server makes a move only once.
 * @param {string} name
 * @param {string} value
 */
export async function send(name, value) {
  if (isUnderWay) return;
  const isOwn = name !== "go_on";
  // Cards chosen while the others play, or while the reply is on its way, stay chosen.
  const [values, spent] = isOwn ? [new FormData(form), chosen()] : [withoutChoice(), []];
  values.set(name, value);
  form.setAttribute("aria-busy", String(isOwn));
  const fresh = await untilAnswered(() => fetchPart("table", values));
  show(fresh, isOwn ? name : null, name === "hint" ? [] : chosen().filter((box) => !spent.includes(box)));
}

/** @param {string} address That of a button such as Pause, which leaves the cards as they are. */
async function sendTo(address) {
  if (isUnderWay) return;
  let isDone = false;
  form.setAttribute("aria-busy", "true");
  const fresh = await untilAnswered(async () => {
    if (!isDone) await postTo(address);
    isDone = true;
    return fetchPart("table", withoutChoice());
  });
  show(fresh, null, chosen());
}

function withoutChoice() {
  const values = new FormData(form);
  for (const box of ["card", "onto"]) values.delete(box);
  return values;
}

/** @param {() => Promise<DocumentFragment>} ask */
async function untilAnswered(ask) {
  isUnderWay = true;
  let fresh;
  while (!(fresh = await ask().catch(() => null))) await new Promise((resolve) => setTimeout(resolve, RETRY));
  isUnderWay = false;
  form.removeAttribute("aria-busy");
  return fresh;
}

/** @param {(button: HTMLButtonElement) => void} press Takes each button that has no address of its own. */
export function onPress(press) {
  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    event.preventDefault();
    if (!(button instanceof HTMLButtonElement) || button.matches(".is-stale :not(.any-cards)")) return;
    if (button.hasAttribute("formaction")) sendTo(button.formAction);
    else press(button);
  });
}

// A tap on the stock, the pile or a stack to choose presses the button that says the same.
form.addEventListener("click", ({ target }) => {
  const verb = target instanceof Element && target.closest("[data-press]")?.getAttribute("data-press");
  if (verb) all(form, `#choices button[value^="${verb}"]`)[0]?.click();
});
