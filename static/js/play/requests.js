// Posts the table's form to the site. With no good reply, each function says so and throws.

import { fetchFromSite } from "../shared/site_replies.js";
import { form, trouble } from "./state.js";

const PATIENCE = 10_000;

/**
 * Returns the whole screen, or only the bar of buttons.
 * @param {"screen" | "bar"} part
 * @param {FormData} values
 */
export const fetchPart = async (part, values) =>
  JSON.parse(await post(form.action, { body: values, headers: { "X-Part": part } }));

/**
 * Posts to a button's own address, without fetching the page that it leads to.
 * @param {string} address
 */
export const postTo = (address) => post(address, { body: new FormData(form), redirect: "manual" });

/** @type {(address: string, request: RequestInit) => Promise<string>} */
async function post(address, request) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE);
  try {
    const response = await fetchFromSite(address, { ...request, method: "POST", signal: controller.signal });
    // The game is gone, or the page is too old to post. A fresh page says which.
    if (response.redirected || (response.status >= 400 && response.status < 500))
      location.assign(response.redirected ? response.url : form.action);
    if (response.status >= 400 || response.redirected) throw new Error(response.statusText);
    const text = await response.text();
    trouble.hidden = true;
    return text;
  } catch (error) {
    trouble.hidden = false;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
