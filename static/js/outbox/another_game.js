// A phone that was cut off from a game's first score on may have scored one game under its uid,
// while another phone began the next one there. Only the table can say, so this only asks.

import { onPhone } from "../storage.js";

/** @typedef {{round: number, slot?: string, values: Record<string, unknown>}} Waiting */

export const WHY_ASK =
  "Another phone has entered other scores for round 1. If that was another game, tap Two games.";

/** @param {string} gameKey */
export const noteIsSame = (gameKey) => onPhone.write(`${gameKey}/is-same`, true);

/**
 * True if a score that the site disputes is the first of several rounds, none of which has arrived.
 * @type {(gameKey: string, disputed: Waiting, waiting: Waiting[]) => boolean}
 */
export function mayBeAnotherGame(gameKey, disputed, waiting) {
  const copy = onPhone.read(`${gameKey}/record`);
  // A guest can't begin a game, and a club's table has only one.
  if (!copy?.game || copy.is_guests || copy.no_rematch || onPhone.read(`${gameKey}/is-same`)) return false;
  const firsts = waiting.filter(({ round, values }) => round === 1 && !Number(values.version) && !values.set_aside);
  const hasWholeRound = firsts.length === copy.game.sides.length;
  return disputed.round === 1 && hasWholeRound && waiting.some(({ round }) => round > 1);
}
