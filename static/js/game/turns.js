// Which side's form comes next. It counts what waits in the outbox, so it works with no connection.

import { formValues } from "../engine/form_tally.js";
import { outboxKey, waitingFor, waitingItem } from "../outbox.js";
import { onPhone, ownSideKey } from "../storage.js";
import { currentBoard, isServed, source } from "./source.js";

const ownKey = ownSideKey(document.getElementById("game").dataset.family);

export const slotOf = (round, side) => `${round}/${side.id}`;
export const entryUrl = (round, side, booksFirst) =>
  `${source.url}rounds/${slotOf(round, side)}/${booksFirst ? "?books" : ""}`;

// The save that waits for a slot, unless the table has since dealt that round afresh.
export function queued(slot) {
  const item = waitingItem(outboxKey(source.key, slot));
  if (!item || item.trouble === "asks") return item;
  const board = currentBoard();
  const { rewritten, left_out } = board?.game.entries[slot] ?? {};
  return rewritten || (left_out && !board.isLate(parseInt(slot))) ? null : item;
}

export function savedEntry(slot) {
  const { entries, profile } = currentBoard().game;
  const [round, id] = slot.split("/").map(Number);
  const [version, tally] = [entries[slot]?.version ?? 0, currentBoard().entered(round, { id })];
  const done = Boolean(tally && !tally.partial);
  return { version, done, values: tally && formValues(profile, tally) };
}

// What waits for a slot, unless that clears it.
const queuedValues = (slot) => (queued(slot)?.values.clear ? undefined : queued(slot)?.values);

// Saves a change to a score with no form: `change` has some of the form's values.
export function amendScore(round, side, change, summary) {
  const { game, is_open } = currentBoard();
  const saved = savedEntry(slotOf(round, side));
  const values = queuedValues(slotOf(round, side)) ?? {
    ...saved.values,
    partial: saved.done ? "" : "on",
    version: saved.version,
    was_open: is_open ? "on" : "",
    rules: game.rules,
  };
  source.save(round, side, { ...values, ...change }, summary);
}

export function isWaiting(round, side) {
  const board = currentBoard();
  if (!board.stillToCount(round).some(({ id }) => id === side.id)) return false;
  if (round > (board.lastRoundOf(side) ?? round)) return false;
  const values = queuedValues(slotOf(round, side));
  return values ? Boolean(values.partial) : !savedEntry(slotOf(round, side)).done;
}

// The one side that this phone was told to score in this game, if any.
export function ownSide() {
  const own = onPhone.read(ownKey);
  const { game, played } = currentBoard();
  const seat = own?.only === game.uid && game.seats.find(({ player }) => player === own.player);
  return own?.player && seat ? played.find(({ id }) => id === seat.side) : undefined;
}

// It is kept by a player on it, so that the referee can offer that player's side in later games.
export function rememberOwnSide(side) {
  const { seats, uid } = currentBoard().game;
  onPhone.write(ownKey, { player: seats.find((seat) => seat.side === side?.id)?.player, only: uid });
}

export const hasSharedScoring = () => Boolean(onPhone.read(ownKey));

// The first round, from `start` on, that still waits for one of these sides.
function firstRound(start, sides) {
  const follows = (round) =>
    round <= currentBoard().file.rounds.length || sides.some((side) => queued(slotOf(round, side)));
  for (let round = start; round && (round === start || follows(round - 1)); round++) {
    const waiting = sides.filter((side) => isWaiting(round, side));
    if (waiting.length) return { round, waiting };
  }
  return null;
}

// With no connection the board can't know of other phones' scores, so a phone goes by its own.
const isCutOff = () => !isServed() || source.isCutOff();

// Nothing may overtake a score that is on its way, so until it arrives the phone acts for itself.
export const isOnItsOwn = () => isCutOff() || waitingFor(source.key).some(({ trouble }) => !trouble);

const sidesInSight = () => (ownSide() && isCutOff() ? [ownSide()] : currentBoard().played);

export const roundInHand = () => firstRound(currentBoard().round, sidesInSight())?.round;

// The round that a side's card opens: with no connection, never one that it has moved on from.
export function roundOf(side) {
  const board = currentBoard();
  // With one phone for the whole table, it knows every score.
  if (!isServed() || !isCutOff()) return board.round;
  return firstRound(board.round, [side])?.round ?? board.lastRoundOf(side);
}

// It has no `side` while a phone that scores only its own waits for the others.
export function firstTurn() {
  const turn = firstRound(currentBoard().round_to_score, sidesInSight());
  const own = ownSide();
  return turn && { ...turn, side: turn.waiting.find((side) => !own || side === own) };
}

// Round the table from this side. Books are called once round, so that doesn't wrap.
export function nextSide(round, side, booksFirst) {
  if (ownSide()) return undefined;
  const sides = currentBoard().played;
  const place = sides.findIndex(({ id }) => id === side.id);
  const after = [...sides.slice(place + 1), ...(booksFirst ? [] : sides.slice(0, place))];
  return after.find((other) => isWaiting(round, other));
}
