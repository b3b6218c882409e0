// The preview of an import: a change of label or answer shows its games at once, in the same place.

import { inTab } from "./storage.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("preview"));
const sheets = [...form.querySelectorAll(".sheet")];
const key = `place ${location.pathname}`;

form.classList.add("follows");

form.addEventListener("change", ({ target }) => {
  // Naming the rules changes no score.
  if (!(target instanceof HTMLElement) || target.getAttribute("name") === "rules") return;
  const scrolls = sheets.map((sheet) => [sheet.scrollLeft, sheet.scrollTop]);
  // An answered question leaves the page, and the next one is at the top.
  const top = target.closest(".question") ? 0 : scrollY;
  inTab.write(key, { top, scrolls, name: target.getAttribute("name") });
  form.querySelector("button")?.click();
});

// After Back, the boxes must show the choices that the page was drawn for.
addEventListener("pageshow", () => form.reset());

const place = inTab.read(key);
inTab.remove(key);
if (place) {
  sheets.forEach((sheet, index) => sheet.scrollTo(...(place.scrolls[index] ?? [0, 0])));
  [...form.querySelectorAll("select")].find((each) => each.name === place.name)?.focus({ preventScroll: true });
  scrollTo(0, place.top);
}

for (const sheet of sheets) {
  const hint = /** @type {HTMLElement} */ (sheet.nextElementSibling);
  hint.hidden = sheet.scrollWidth <= sheet.clientWidth;
}
