// Which side's form comes next. It counts what waits in the outbox, so it works with no connection.

import { enqueue, outboxKey, waitingItem, waitingItems } from "../outbox.js";
import { familyKey, onPhone, ownSideKey } from "../storage.js";
import { isOutOfReach, state } from "./live.js";

const game = document.getElementById("game").dataset;
export const gameKey = `${familyKey(game.family)}game-${game.uid}`;
const ownKey = ownSideKey(game.family);
// Saves that the server has taken, but that the board may not show yet.
const justSaved = new Map();

export const slotOf = (round, side) => `${round}/${side.id}`;
export const entryUrl = (round, side) => `${game.url}rounds/${slotOf(round, side)}/`;
export const queued = (slot) => waitingItem(outboxKey(gameKey, slot));

export function queueScore(round, side, values, summary) {
  const slot = slotOf(round, side);
  // A score that is only for the log is not the side's score, and no later one replaces it.
  const key = outboxKey(gameKey, values.set_aside ? `${slot}/aside-${Date.now()}` : slot);
  const trouble = isOutOfReach() ? "unreachable" : undefined;
  enqueue({
    key,
    slot,
    round,
    values: { ...values, game_uid: game.uid, side_uid: side.uid },
    summary,
    trouble,
    url: entryUrl(round, side),
    title: `${side.name}, round ${round}`,
  });
  return key;
}

export function savedEntry(slot) {
  const known = state.entries[slot] ?? { version: 0, done: false, values: null };
  return justSaved.get(slot)?.version > known.version ? justSaved.get(slot) : known;
}

document.addEventListener("outbox:reply", ({ detail: { item, reply } }) => {
  if (!reply.saved || item.key !== outboxKey(gameKey, item.slot)) return;
  justSaved.set(item.slot, {
    version: reply.version,
    done: !item.values.partial,
    values: item.values,
  });
});

export function isWaiting(round, side) {
  if (round < side.first || round > (side.last ?? round)) return false;
  const item = queued(slotOf(round, side));
  return item ? Boolean(item.values.partial) : !savedEntry(slotOf(round, side)).done;
}

// The one side that this phone was told to score in this game, if any.
export function ownSide() {
  const own = onPhone.read(ownKey);
  return state.sides.find(({ players }) => own?.only === game.uid && players.includes(own.player));
}

// It is kept by a player on it, so that the referee can offer that player's side in later games.
export function rememberOwnSide(side) {
  onPhone.write(ownKey, { player: side?.players[0], only: game.uid });
}

// The first round, from `start` on, that still waits for one of these sides.
function firstRound(start, sides) {
  const last = state.lastRound ?? state.round + waitingItems().length + justSaved.size + 1;
  for (let round = start; round && round <= last; round++) {
    const waiting = sides.filter((side) => isWaiting(round, side));
    if (waiting.length) return { round, waiting };
  }
  return null;
}

// With no connection the board can't know of other phones' scores, so a phone goes by its own.
export const isOnItsOwn = () =>
  isOutOfReach() ||
  waitingItems().some(({ key, trouble }) => key.startsWith(gameKey) && trouble === "unreachable");

const sidesInSight = () => (ownSide() && isOnItsOwn() ? [ownSide()] : state.sides);

export const roundInHand = () => firstRound(state.round, sidesInSight())?.round;

// The round that a side's card opens: with no connection, never one that it has moved on from.
export function roundOf(side) {
  if (!isOnItsOwn()) return state.round;
  return firstRound(state.round, [side])?.round ?? side.last ?? state.lastRound;
}

// It has no `side` while a phone that scores only its own waits for the others.
export function firstTurn() {
  const turn = firstRound(state.roundToScore, sidesInSight());
  const own = ownSide();
  return turn && { ...turn, side: turn.waiting.find((side) => !own || side === own) };
}

// Round the table from this side. Books are called once round, so that doesn't wrap.
export function nextSide(round, side, booksFirst) {
  if (ownSide()) return undefined;
  const place = state.sides.findIndex(({ id }) => id === side.id);
  const after = [
    ...state.sides.slice(place + 1),
    ...(booksFirst ? [] : state.sides.slice(0, place)),
  ];
  return after.find((other) => isWaiting(round, other));
}
