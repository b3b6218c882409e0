// The size of the text, which the site keeps in a cookie and a static build keeps here.

import { onPhone } from "../storage.js";

const KEY = "scorer/text-size";
const buttons = [...document.getElementsByName("text_size")];

function apply() {
  const size = onPhone.read(KEY) ?? "normal";
  document.documentElement.className = `text-${size}`;
  for (const button of buttons) {
    button.setAttribute("aria-pressed", String(button.getAttribute("value") === size));
  }
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    onPhone.write(KEY, button.getAttribute("value"));
    apply();
  });
}
addEventListener("pageshow", apply);
apply();
