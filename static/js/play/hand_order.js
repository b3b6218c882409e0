// The order of the hand: by rank, by suit, or as the player has dragged it.

import { onPhone } from "../storage.js";
import { state } from "./state.js";

/** @import { HeldCard } from "./types.js" */

const KEY = "play/order";
/** @type {{by: "rank" | "suit", own: string[], deal?: string}} `own` holds the keys of that deal's cards, once any is moved. */
let order = onPhone.read(KEY) ?? { by: "rank", own: [] };

const hand = () => state.screen.own?.hand ?? [];
const isBySuit = () => order.by === "suit" && state.screen.own?.suits_matter;
// With none of the dragged cards left, this is the foot or another lesson.
const isDragged = () => order.deal === state.screen.deal && hand().some(({ key }) => order.own.includes(key));

export function orderedHand() {
  const own = isDragged() ? order.own : [];
  if (order.own.length && hand().length && !own.length) keep({ own });
  /** @type {(held: HeldCard) => number} */
  const place = ({ key, place_by_suit }) =>
    own.includes(key) ? own.indexOf(key) : own.length + (isBySuit() ? place_by_suit : 0);
  return [...hand()].sort((one, other) => place(one) - place(other));
}

/** @type {(key: string, past: string) => void} */
export function moveCard(key, past) {
  const keys = orderedHand().map((held) => held.key);
  const [from, to] = [keys.indexOf(key), keys.indexOf(past)];
  if (from < 0 || to < 0) return;
  keys.splice(to, 0, ...keys.splice(from, 1));
  keep({ own: keys, deal: state.screen.deal });
}

/** What the hand could be sorted by, if anything. */
export function nextSort() {
  if (hand().length < 2) return null;
  if (isDragged() || isBySuit()) return "rank";
  return state.screen.own?.suits_matter ? "suit" : null;
}

export const sortHand = () => keep({ by: nextSort() ?? "rank", own: [] });

/** @param {Partial<typeof order>} change */
function keep(change) {
  order = { ...order, ...change };
  onPhone.write(KEY, order);
}
