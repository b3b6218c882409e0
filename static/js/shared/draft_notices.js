// Saying that a form has a draft, so that nothing is saved unseen.

import { element } from "../dom.js";

/**
 * Puts a notice with one button at the top of a form.
 * @param {HTMLFormElement} form
 * @param {string} words
 * @param {string} label
 * @param {() => void} action
 */
export function offer(form, words, label, action) {
  const button = element("button", { type: "button", onclick: action }, label);
  const notice = element("div", { className: "notice stack tight", role: "status" }, element("p", {}, words), button);
  form.prepend(notice);
  form.addEventListener("reset", () => notice.remove());
}

/**
 * Opens every closed section around a field.
 * @param {Element} field
 */
export function reveal(field) {
  const section = field.parentElement?.closest("details");
  if (!section) return;
  section.open = true;
  reveal(section);
}

/**
 * Has the server draw a form again from a draft's values, with the rows that those need.
 * The form's data-redraw names the field that asks for this in place of a save.
 * @param {HTMLFormElement} form
 * @param {[string, string][]} entries
 */
export function redraw(form, entries) {
  const token = String(new FormData(form).get("csrfmiddlewaretoken"));
  const sent = [...entries, ["csrfmiddlewaretoken", token], [form.dataset.redraw, "same"]];
  const fields = sent.map(([name, value]) => element("input", { type: "hidden", name, value }));
  const copy = element("form", { method: "post", action: form.action, hidden: true }, ...fields);
  document.body.append(copy);
  copy.submit();
}
