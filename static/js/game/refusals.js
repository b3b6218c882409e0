// Says in a form why the phone wouldn't do what it asked.

import { element } from "../dom.js";

/**
 * Returns a notice to put in the form, and takes out any earlier one.
 * @type {(form: HTMLFormElement, why: string) => HTMLElement}
 */
export function refusalIn(form, why) {
  form.querySelector(".notice")?.remove();
  return element("p", { className: "notice error", role: "alert" }, why);
}
