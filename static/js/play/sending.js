// Sends what the table's buttons ask, without leaving the page.

import { chosen } from "./choices.js";
import { all, fetchPart, form } from "./parts.js";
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
  isUnderWay = true;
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
  isUnderWay = false;
  form.removeAttribute("aria-busy");
  show(fresh, isOwn ? name : null, name === "hint" ? [] : chosen().filter((box) => !spent.includes(box)));
}

/** @param {(button: HTMLButtonElement) => void} press Takes each button that has no address of its own. */
export function onPress(press) {
  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (button?.hasAttribute("formaction")) return;
    event.preventDefault();
    if (button instanceof HTMLButtonElement && !button.matches(".is-stale :not(.any-cards)")) press(button);
  });
}

// A tap on the stock, the pile or a stack to choose presses the button that says the same.
form.addEventListener("click", ({ target }) => {
  const verb = target instanceof Element && target.closest("[data-press]")?.getAttribute("data-press");
  if (verb) all(form, `#choices button[value^="${verb}"]`)[0]?.click();
});
