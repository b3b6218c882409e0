// Undo and Clear, on a score's form. In reach, they are on the score's own page.

import { formValues } from "../engine/form_tally.js";
import { score } from "../engine/scoring.js";
import { formatNumber } from "../engine/words.js";
import { part } from "../shared/page_parts.js";
import { onPhone } from "../storage.js";
import { turn } from "./entry.js";
import { readForm, showTrouble } from "./fields.js";
import { currentBoard, source } from "./source.js";
import { isOnItsOwn } from "./turns.js";

/** @import { SideRecord } from "../engine/record_types.d.ts" */
/** @typedef {{ round: number, side: SideRecord, slot: string }} Turn */

const form = /** @type {HTMLFormElement} */ (part("#entry"));
const clear = part("#clear-score");
const [undo, row] = [part("#undo-score"), part("#undoing")];

/** @type {(change: Record<string, string | undefined>, summary: string) => Promise<void>} */
async function replaceScore(change, summary) {
  if (!turn) return;
  const [{ round, side, slot }, { version, was_open }] = [turn, readForm()];
  const reply = await source.save(round, side, { ...change, version, was_open }, summary);
  if (reply?.version) form.version.value = reply.version;
  if (reply?.html) return showTrouble(reply);
  onPhone.remove(`${source.key}/draft/${slot}`);
  if (turn) part("#entry-back").click();
}

function offer() {
  const game = currentBoard()?.game;
  if (!turn || !game || form.hidden) return;
  const { round, slot } = /** @type {Turn} */ (turn);
  const { tally, left_out, rewritten } = game.entries[slot] ?? {};
  // The table's own declarations are taken back on the board.
  const before = !left_out && !rewritten && game.earlier?.[slot]?.at(-1)?.tally;
  clear.hidden = !(tally && isOnItsOwn());
  undo.hidden = !(before && isOnItsOwn());
  row.hidden = clear.hidden && undo.hidden;
  // They come first, unless the form is open to count the rest of the score.
  part(tally?.partial ? "#more-rows" : "[data-counts]").before(row);
  if (!before) return;
  const points = formatNumber(score(game.profile, before, round).total);
  const values = { ...formValues(game.profile, before), partial: before.partial ? "on" : "", rules: game.rules };
  undo.textContent = `Undo: back to ${points}`;
  undo.onclick = () => replaceScore(values, `Back to ${points}`);
}

clear.addEventListener("click", () => replaceScore({ clear: "on" }, "Cleared"));
document.addEventListener("view", offer);
