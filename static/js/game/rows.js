// The rows that scroll above the keypad, and what lies over their foot.

import { part } from "../shared/page_parts.js";
import { returnToPoints } from "./keypad.js";

const topOf = (/** @type {Element} */ each) => each.getBoundingClientRect().top;
const rows = part("#entry-rows");
const below = part("#rows-below");
const warnings = part("#entry-warnings");
const longSums = part("#long-sums");
const coveredHeight = () => warnings.offsetHeight + longSums.offsetHeight;
const more = /** @type {HTMLInputElement} */ (part("#more"));
// A row that shows all but this much of itself is in sight.
const SLACK_PX = 12;
let roomForWarnings = 0;

/** Puts the rows back at the top, for another side. */
export function resetRows() {
  rows.scrollTop = roomForWarnings = 0;
  rows.style.paddingBottom = "";
  showBreakdown(false);
  countRowsBelow();
}

/** @param {number} covered How much of the foot of the rows is out of sight. */
function rowsBelow(covered) {
  const foot = rows.getBoundingClientRect().bottom - covered + SLACK_PX;
  return [...rows.querySelectorAll(".entry-row")].filter(
    (row) => row.getBoundingClientRect().bottom > foot,
  );
}

function countRowsBelow() {
  const isAsking = Boolean(rows.querySelector("[data-discard], #doubts"));
  below.hidden = isAsking || !rowsBelow(coveredHeight()).length;
  const { length } = rowsBelow(coveredHeight() + below.offsetHeight);
  if (length) below.textContent = `${length} more row${length === 1 ? "" : "s"}`;
}

/** @param {boolean} open */
function showBreakdown(open) {
  part("#entry-lines").hidden = !open;
  part("#entry-total").setAttribute("aria-expanded", String(open));
}

// The room never shrinks, or the rows would slide when a warning went.
const sizes = new ResizeObserver(() => {
  if (coveredHeight() > roomForWarnings) {
    roomForWarnings = coveredHeight();
    rows.style.paddingBottom = `${roomForWarnings}px`;
  }
  warnings.tabIndex = warnings.scrollHeight > warnings.clientHeight ? 0 : -1;
  countRowsBelow();
});
for (const each of [warnings, longSums, rows, ...rows.children]) sizes.observe(each, { box: "border-box" });
rows.addEventListener("scroll", countRowsBelow);

below.addEventListener("click", () => {
  const [next] = rowsBelow(coveredHeight() + below.offsetHeight);
  // With very large text, the first row that is cut off may be at the top already.
  if (next) rows.scrollBy(0, Math.max(topOf(next) - topOf(rows), below.offsetHeight));
});

more.addEventListener("change", () => {
  if (!more.checked) return returnToPoints();
  part("#more-rows").focus({ preventScroll: true });
  rows.scrollTop = part("#more-rows").offsetTop;
});

part("#entry-total").addEventListener("click", () => showBreakdown(part("#entry-lines").hidden));

// A count is either one of the buttons or typed in the box after them.
for (const counts of rows.querySelectorAll(".counts")) {
  const radios = [...counts.querySelectorAll("input")];
  const box = /** @type {HTMLInputElement} */ (radios.pop());
  counts.addEventListener("input", ({ target }) => {
    if (target !== box) box.value = "";
    else for (const radio of radios) radio.checked = !box.value && radio.value === "0";
  });
  // A tap on the count that is already chosen changes nothing, yet also leaves the box.
  for (const radio of radios) radio.addEventListener("click", returnToPoints);
}
