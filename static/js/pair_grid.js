// Partners and rivals: a tap tells a pair's story with no reload, and the arrow keys cross the grid.

import { part } from "./shared/page_parts.js";
import { fetchFromSite } from "./shared/site_replies.js";

const grid = part(".pair-grid");
const squares = [...grid.querySelectorAll("a")];
/** @type {HTMLAnchorElement | undefined} */
let tapped;

/** @param {HTMLAnchorElement} square */
const columnOf = (square) => square.closest("td")?.cellIndex;

/** @param {HTMLAnchorElement} square */
function makeOnlyTabStop(square) {
  for (const each of squares) each.tabIndex = each === square ? 0 : -1;
}

/** @param {HTMLAnchorElement} square */
async function tellStory(square) {
  tapped = square;
  for (const each of squares) each.setAttribute("aria-current", String(each === square));
  const story = await fetchFromSite(square.href)
    .then(async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html"))
    .then((page) => page.getElementById("story"))
    .catch(() => null);
  if (square !== tapped) return;
  // Whatever went wrong, the page itself says so.
  if (!story) return location.assign(square.search);
  part("#story").replaceChildren(...story.childNodes);
  part("#story").scrollIntoView({ block: "nearest" });
  history.replaceState(null, "", square.search);
}

/**
 * Left and right go in reading order, so that they reach every square. Up and down keep to a column.
 * @param {HTMLAnchorElement} square
 * @param {string} arrow
 */
function squareBeyond(square, arrow) {
  const isVertical = arrow === "ArrowUp" || arrow === "ArrowDown";
  const line = isVertical ? squares.filter((each) => columnOf(each) === columnOf(square)) : squares;
  return line[line.indexOf(square) + (arrow === "ArrowUp" || arrow === "ArrowLeft" ? -1 : 1)];
}

for (const square of squares) {
  square.addEventListener("focus", () => makeOnlyTabStop(square));
  square.addEventListener("click", (event) => {
    event.preventDefault();
    tellStory(square);
  });
  square.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    squareBeyond(square, event.key)?.focus();
  });
}

const chosen = squares.find((square) => square.id === "chosen") ?? squares[0];
makeOnlyTabStop(chosen);
// Where the grid scrolls, bring the chosen square to its middle, and leave the page where it is.
if (chosen) {
  const [inner, outer] = [chosen, grid].map((each) => each.getBoundingClientRect());
  if (inner.right > outer.right) grid.scrollLeft += inner.left - outer.left - outer.width / 2;
  if (inner.bottom > outer.bottom) grid.scrollTop += inner.top - outer.top - outer.height / 2;
}
