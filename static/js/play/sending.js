// Sends what the table's buttons ask, without leaving the page.

import { clearChoice, showBar } from "./choices.js";
import { fetchPart, postTo } from "./requests.js";
import { show } from "./showing.js";
import { all, form, state } from "./state.js";

/** @import { Screen } from "./types.js" */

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
  const values = isOwn ? new FormData(form) : withoutChoice();
  const spent = { chosen: new Set(state.chosen), onto: state.onto };
  values.set(name, value);
  form.setAttribute("aria-busy", String(isOwn));
  const fresh = await untilAnswered(() => fetchPart("screen", values));
  if (!isOwn) return show(fresh, null);
  // Cards chosen while the reply was on its way stay chosen, unless a hint has chosen others.
  const since = name === "hint" ? [] : [...state.chosen].filter((key) => !spent.chosen.has(key));
  show(fresh, name, { chosen: new Set(since), onto: name === "hint" || state.onto === spent.onto ? null : state.onto });
}

/** @param {string} address That of a button such as Pause, which leaves the cards as they are. */
async function sendTo(address) {
  if (isUnderWay) return;
  let isDone = false;
  form.setAttribute("aria-busy", "true");
  const fresh = await untilAnswered(async () => {
    if (!isDone) await postTo(address);
    isDone = true;
    return fetchPart("screen", withoutChoice());
  });
  show(fresh, null);
}

function withoutChoice() {
  const values = new FormData(form);
  for (const box of ["card", "onto"]) values.delete(box);
  return values;
}

/** @param {() => Promise<Screen>} ask */
async function untilAnswered(ask) {
  isUnderWay = true;
  let fresh;
  while (!(fresh = await ask().catch(() => null))) await new Promise((resolve) => setTimeout(resolve, RETRY));
  isUnderWay = false;
  form.removeAttribute("aria-busy");
  return fresh;
}

/** @param {HTMLButtonElement} button */
function askFirst({ name, value, dataset }) {
  const [yes, no] = [{ label: "Yes, mix them", name, value }, { label: "No, keep them apart", name: "clear" }];
  showBar({ question: dataset.asks, others: [yes], main: no });
}

/** @param {(button: HTMLButtonElement) => void} press Takes each button that the site is to hear of. */
export function onPress(press) {
  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    event.preventDefault();
    if (!(button instanceof HTMLButtonElement) || button.matches('.is-stale :not(#hint, [value="draw"])')) return;
    if (button.hasAttribute("formaction")) sendTo(button.formAction);
    else if (button.dataset.asks) askFirst(button);
    else if (button.name === "clear") clearChoice();
    else press(button);
  });
}

// A tap on the stock, the pile or a stack to choose presses the button that says the same.
form.addEventListener("click", ({ target }) => {
  const verb = target instanceof Element && target.closest("[data-press]")?.getAttribute("data-press");
  if (verb && !state.bar.question) all(`#choices button[value^="${verb}"]`)[0]?.click();
});
