// Finding the parts of a page that its template is sure to have.

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
export const part = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * Copies the element in a <template>.
 * @param {string} selector
 */
export const copyOf = (selector) =>
  /** @type {HTMLElement} */ (
    /** @type {HTMLTemplateElement} */ (part(selector)).content.firstElementChild?.cloneNode(true)
  );

/** @type {(notice: HTMLElement, message: string, level?: "success" | "error" | "") => void} */
export function say(notice, message, level = "") {
  Object.assign(notice, { className: `notice ${level}`, textContent: message, hidden: false });
  notice.scrollIntoView({ block: "nearest" });
}
