// Logging a game from paper: the family's players as taps under each side's box of names.

const form = /** @type {HTMLFormElement} */ (document.getElementById("paper"));
const boxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[data-names]")]);
const taps = /** @type {HTMLButtonElement[]} */ ([...form.querySelectorAll("[data-player]")]);

/** @type {(text: string) => string} */
const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/**
 * Matches a whole name in a box, with the mark that joins it to the name before.
 * @type {(name: string) => RegExp}
 */
const inList = (name) => new RegExp(`(^|[&,+]|\\sand\\s)\\s*${escaped(name)}\\s*(?=$|[&,+]|\\sand\\s)`, "i");

/** @type {(tap: HTMLElement) => HTMLInputElement | undefined} */
const boxOf = (tap) => boxes.find((box) => tap.closest("fieldset")?.contains(box));

function showWhoSits() {
  for (const tap of taps)
    tap.setAttribute("aria-pressed", String(inList(tap.dataset.player ?? "").test(boxOf(tap)?.value ?? "")));
}

/**
 * Seats a player on a side, taking them from any other; or takes them off the side they are on.
 * @param {HTMLButtonElement} tap
 */
function toggle(tap) {
  const name = tap.dataset.player ?? "";
  const own = boxOf(tap);
  const joins = tap.getAttribute("aria-pressed") !== "true";
  for (const box of boxes) {
    const others = box.value.replace(inList(name), " ").replace(/^\s*([&,+]|and\s)/i, "").replace(/\s+/g, " ").trim();
    box.value = [others, box === own && joins && name].filter(Boolean).join(" & ");
  }
  own?.dispatchEvent(new Event("input", { bubbles: true }));
}

for (const tap of taps) tap.addEventListener("click", () => toggle(tap));
for (const row of form.querySelectorAll(".player-taps")) row.removeAttribute("hidden");
form.addEventListener("input", showWhoSits);
form.addEventListener("reset", () => setTimeout(showWhoSits));
addEventListener("pageshow", showWhoSits);
