// Which side's form comes next. It counts what waits in the outbox, so it works with no connection.

import { enqueue, outboxKey, waitingItem, waitingItems } from "../outbox.js";
import { familyKey, onPhone, ownSideKey } from "../storage.js";
import { isOutOfReach, state } from "./live.js";

const game = document.getElementById("game").dataset;
export const gameKey = `${familyKey(game.family)}game-${game.uid}`;
const ownKey = ownSideKey(game.family);
// Saves that the server has taken, but that the board may not show yet.
const justSaved = new Map();

export const forRound = (values, round) => values[Math.min(round, values.length) - 1];
export const slotOf = (round, side) => `${round}/${side.id}`;
export const entryUrl = (round, side) => `${game.url}rounds/${slotOf(round, side)}/`;
export const queued = (slot) => waitingItem(outboxKey(gameKey, slot));

export function queueScore(round, side, values, summary) {
  const slot = slotOf(round, side);
  const key = outboxKey(gameKey, slot);
  const trouble = isOutOfReach() ? "unreachable" : undefined;
  enqueue({
    key,
    slot,
    round,
    values,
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

// The phone's own side is remembered by a player on it, so it lasts from game to game.
export function ownSide() {
  const own = onPhone.read(ownKey);
  const side = state.sides.find(({ players }) => players.includes(own?.player));
  return { side, only: Boolean(side) && own.only === game.uid };
}

export function rememberOwnSide(side, only) {
  onPhone.write(ownKey, { player: side?.players[0], only: only && game.uid });
}

// The first round, from `start` on, that still waits for one of these sides.
function firstRound(start, sides) {
  const last = state.lastRound ?? state.round + waitingItems().length + justSaved.size;
  for (let round = start; round && round <= last; round++) {
    const waiting = sides.filter((side) => isWaiting(round, side));
    if (waiting.length) return { round, waiting };
  }
  return null;
}

// With no connection the board can't know of other phones' scores, so a phone goes by its own.
const sidesInSight = () => (ownSide().only && isOutOfReach() ? [ownSide().side] : state.sides);

export const roundInHand = () => firstRound(state.round, sidesInSight())?.round;

// It has no `side` while a phone that scores only its own waits for the others.
export function firstTurn() {
  const turn = firstRound(state.roundToScore, sidesInSight());
  const { side: own, only } = ownSide();
  return (
    turn && {
      ...turn,
      side: turn.waiting.find((side) => side === own) ?? (only ? undefined : turn.waiting[0]),
    }
  );
}

// Round the table from this side. Books are called once round, so that doesn't wrap.
export function nextSide(round, side, booksFirst) {
  if (ownSide().only) return undefined;
  const place = state.sides.findIndex(({ id }) => id === side.id);
  const after = [
    ...state.sides.slice(place + 1),
    ...(booksFirst ? [] : state.sides.slice(0, place)),
  ];
  return after.find((other) => isWaiting(round, other));
}
