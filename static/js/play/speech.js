// Tells a screen reader what has just changed.

import { part } from "../shared/page_parts.js";
import { all, state } from "./state.js";

const announcer = part("#announcer");
const MAX_KEPT = 30;

/** @param {(string | null | undefined)[]} sentences */
export function say(sentences) {
  const text = sentences.map((sentence) => sentence?.trim()).filter(Boolean).join(" ");
  if (!text) return;
  // Added to and not replaced, so that a quick move doesn't cut off the one before it.
  announcer.append(Object.assign(document.createElement("span"), { textContent: `${text} ` }));
  if (announcer.children.length > MAX_KEPT) announcer.firstElementChild?.remove();
}

export const toSay = (within = "") => all(`${within} [data-say]`).map(({ textContent }) => textContent);
const newCards = () => state.screen.own?.hand.filter(({ is_new }) => is_new) ?? [];

/**
 * Notes how the table stands, and returns a function that tells what has changed since.
 * @param {boolean} wasPressed Whether the player has pressed a button, whose answer is told even if it is the same.
 */
export function listen(wasPressed) {
  const [was, wereNew] = [state.screen, newCards().map(({ key }) => key)];
  const said = toSay().filter((words) => !wasPressed || !toSay("#choices").includes(words));
  return () => {
    const { lines, moves, status, has_turn, result, is_idle } = state.screen;
    const isOthersTurn = !has_turn && !result && !is_idle;
    say([
      ...(moves > was.moves ? lines.slice(was.moves - moves) : []),
      ...newCards().filter(({ key }) => !wereNew.includes(key)).map(({ name }) => `${name}, new.`),
      status === was.status || isOthersTurn ? "" : status,
      ...toSay().filter((words) => !said.includes(words)),
    ]);
  };
}
