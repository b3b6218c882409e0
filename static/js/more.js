// More's buttons for the text size. They work at once, with or without a site.

import { TEXT_SIZE, applyTextSize } from "./shared/text_size.js";
import { onPhone } from "./storage.js";

const buttons = /** @type {HTMLButtonElement[]} */ ([...document.getElementsByName("text_size")]);

// A site is told too, so that it draws its pages at that size from the start.
function follow() {
  const chosen = buttons.find(({ value }) => value === onPhone.read(TEXT_SIZE));
  if (!chosen || chosen.getAttribute("aria-pressed") === "true") return;
  applyTextSize();
  for (const button of buttons) button.setAttribute("aria-pressed", String(button === chosen));
  if (!chosen.form) return;
  const body = new FormData(chosen.form);
  body.set(chosen.name, chosen.value);
  fetch(chosen.form.action, { method: "POST", body, keepalive: true, redirect: "manual" }).catch(() => {});
}

for (const button of buttons) {
  button.addEventListener("click", (event) => {
    event.preventDefault();
    onPhone.write(TEXT_SIZE, button.value);
    follow();
  });
}
addEventListener("pageshow", follow);
