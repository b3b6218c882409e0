// Asks the server for the table, and swaps in the parts that have changed.

import { fetchFromSite } from "../shared/site_replies.js";

export const form = /** @type {HTMLFormElement} */ (document.getElementById("table"));
export const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
const PATIENCE = 10_000;
/** @type {Map<string, string>} Each part as the server last drew it. */
const drawn = new Map();

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const all = (root, selector) => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];

export const state = () => /** @type {HTMLElement} */ (document.getElementById("state"));
/** @type {(name: string) => string} */
export const field = (name) => String(new FormData(form).get(name));
export const isWaiting = () => "waiting" in state().dataset;

/**
 * Posts the table's form, and returns a part of the page. With no good reply, says so and throws.
 * @param {"table" | "choices"} part
 * @param {FormData} values
 */
export const fetchPart = (part, values) => post(form.action, { body: values, headers: { "X-Part": part } });

/**
 * Posts the form to a button's own address, without fetching the page that it leads to.
 * @param {string} address
 */
export const postTo = (address) => post(address, { body: new FormData(form), redirect: "manual" });

/** @type {(address: string, request: RequestInit) => Promise<DocumentFragment>} */
async function post(address, request) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE);
  try {
    const response = await fetchFromSite(address, { ...request, method: "POST", signal: controller.signal });
    // The game is gone, or the page is too old to post. A fresh page says which.
    if (response.redirected || (response.status >= 400 && response.status < 500))
      location.assign(response.redirected ? response.url : form.action);
    if (response.status >= 400 || response.redirected) throw new Error(response.statusText);
    const fresh = partsIn(await response.text());
    trouble.hidden = true;
    return fresh;
  } catch (error) {
    trouble.hidden = false;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} html */
export function partsIn(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  return fresh.content;
}

/**
 * @param {DocumentFragment} fresh
 * @param {string[]} always Parts to replace even if the server drew them as before.
 * @returns {HTMLElement[]} The parts that were replaced.
 */
export function swapParts(fresh, always) {
  return all(fresh, "[data-part]").filter((part) => {
    if (drawn.get(part.id) === part.outerHTML && !always.includes(part.id)) return false;
    drawn.set(part.id, part.outerHTML);
    document.getElementById(part.id)?.replaceWith(part);
    return true;
  });
}

for (const part of all(form, "[data-part]")) drawn.set(part.id, part.outerHTML);
