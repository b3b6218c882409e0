// What the form comes to. The phone scores it after each change, and asks the site for warnings.

import { element } from "../dom.js";
import { replacingBonuses, score } from "../engine/scoring.js";
import { readTally } from "../engine/tally_form.js";
import { formatNumber } from "../engine/words.js";
import { fetchInTime } from "../outbox.js";
import { part } from "../shared/page_parts.js";
import { drawLines, drawTotal } from "./breakdown.js";
import { doubtsAbout } from "./doubts.js";
import { pointBoxes, readForm } from "./fields.js";
import { currentBoard, isServed } from "./source.js";

/** @import { Tally } from "../engine/types.d.ts" */

const PAUSE_MS = 120;
const NOT_SCORED = ["csrfmiddlewaretoken", "save_id", "note"];
const POINTS = ["melded", "leftover", "base", "count", "total"];
const IS_A_SUM = /\d\s*[-+−×x*]/;
// Measuring a box lays the page out, so a short number is not measured.
const FITS_ANY_BOX = 6;
const form = /** @type {HTMLFormElement} */ (part("#entry"));
let slot = { round: 1, side: { id: 0 } };
let timer = 0;

/** True unless the game's rules have changed since the form was drawn. */
const isFormCurrent = () => readForm().rules === currentBoard()?.game.rules;

/**
 * Scores a form that has just been opened.
 * @param {number} round
 * @param {{id: number}} side
 */
export function startTotal(round, side) {
  slot = { round, side };
  part("#entry-warnings").replaceChildren();
  update(0);
}

/** @param {number} pause Warnings wait for a gap in the typing, since a lone − is no slip. */
function update(pause) {
  const profile = currentBoard()?.profile;
  if (!profile) return;
  const values = readForm();
  // Blanks are no fault while the user is still typing.
  const typed = { ...values, partial: "on" };
  const { tally, problems, numbers, counted } = readTally(profile, typed);
  // Only the site can carry a score over to other rules.
  const scored = tally && isFormCurrent() ? score(profile, tally, slot.round) : null;
  const isWhole = POINTS.some((name) => name in numbers) || replacingBonuses(profile, tally ?? {})[0];
  const moreToCome = Boolean(values.partial) || !isWhole;
  drawTotal(scored, isFormCurrent() ? "this round" : "the rules have changed");
  drawLines(tally, scored, counted, moreToCome);
  for (const place of form.querySelectorAll("[id$='-sum']")) {
    const name = place.id.replace(/-sum$/, "");
    const shows = name in numbers && IS_A_SUM.test(values[name]);
    place.textContent = shows ? `= ${formatNumber(numbers[name])}` : "";
  }
  showLongSums();
  warnAfter(pause, problems, scored && tally && { ...tally, partial: moreToCome });
}

/** Shows the end of each sum that is too long for its box, and the whole of it above the boxes. */
function showLongSums() {
  const boxes = /** @type {HTMLInputElement[]} */ (pointBoxes());
  const long = boxes.filter((box) => box.value.length > FITS_ANY_BOX && box.scrollWidth > box.clientWidth);
  for (const box of long) if (box !== document.activeElement) box.scrollLeft = box.scrollWidth;
  const spaced = long.map(({ value }) => element("p", {}, value.replace(/[-+−]/g, " $& ")));
  part("#long-sums").replaceChildren(...spaced);
}

/**
 * Shows the form's problems, or else the site's warnings, or else the phone's own doubts.
 * A reply for an older form is dropped.
 * @param {number} pause
 * @param {string[]} problems
 * @param {Tally | null} tally
 */
function warnAfter(pause, problems, tally) {
  clearTimeout(timer);
  const asked = setTimeout(async () => {
    const reply = problems.length || !isServed() ? null : await askSite().catch(() => null);
    if (asked !== timer) return;
    if (reply?.tally && !isFormCurrent()) showCarriedOver(reply.tally);
    const warnings = reply?.warnings ?? [...problems, ...(form.hidden ? [] : doubtsAbout(slot, tally))];
    const said = warnings.map((warning) => element("p", { className: "warning" }, warning));
    part("#entry-warnings").replaceChildren(...said);
  }, pause);
  timer = asked;
}

/** @returns {Promise<{warnings: string[], tally?: Tally} | null>} */
async function askSite() {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (!NOT_SCORED.includes(name)) query.append(name, String(value));
  }
  const response = await fetchInTime(`${form.dataset.runningTotal}?${query}`);
  return response.ok ? response.json() : null;
}

/** @param {Tally} tally The form's, as the site has carried it over to the game's new rules. */
function showCarriedOver(tally) {
  const profile = currentBoard()?.profile;
  if (!profile) return;
  const scored = score(profile, tally, slot.round);
  drawTotal(scored, "");
  drawLines(tally, scored, {}, Boolean(tally.partial));
}

form.addEventListener("input", () => update(PAUSE_MS));
document.addEventListener("board", () => form.hidden || update(0));
