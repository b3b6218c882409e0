// Says in a form why the phone wouldn't do what it asked.

import { element } from "../dom.js";

/**
 * Returns a notice to put in the form, and takes out any earlier one.
 * @type {(form: HTMLFormElement, why: string) => HTMLElement}
 */
export function refusalIn(form, why) {
  form.querySelector(".notice")?.remove();
  const notice = element("p", { className: "notice error" }, why);
  notice.setAttribute("role", "alert");
  return notice;
}
