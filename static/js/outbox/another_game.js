// A phone that was cut off may have scored one game under its uid, while another phone scored
// a second one there. Only the table can say, so this only asks.

import { onPhone } from "../storage.js";

/** @import { GameRecord } from "../engine/record_types.d.ts" */
/** @typedef {{round: number, slot?: string, title: string, values: Record<string, unknown>}} Waiting */

/** @type {(disputed: Waiting) => string} */
export const whyAsk = ({ title }) =>
  `Another phone has a different score for ${title}. If that phone was scoring another game, tap Two games.`;

/** @param {string} gameKey */
export const noteIsSame = (gameKey) => onPhone.write(`${gameKey}/is-same`, true);

/**
 * True if a phone that scored the whole table clashes with another, and either has played on.
 * @type {(gameKey: string, disputed: Waiting, waiting: Waiting[], theirRounds: number) => boolean}
 */
export function mayBeAnotherGame(gameKey, disputed, waiting, theirRounds) {
  const copy = onPhone.read(`${gameKey}/record`);
  // A guest can't begin a game, and a club's table has only one.
  if (!copy?.game || copy.is_guests || copy.no_rematch || onPhone.read(`${gameKey}/is-same`)) return false;
  // A game that a phone begins has every side in every round.
  const { sides, play_off_from } = /** @type {GameRecord} */ (copy.game);
  if (play_off_from || sides.some((side) => side.first_round > 1 || side.last_round !== null)) return false;
  const isNew = (/** @type {Waiting} */ { slot, values }) => slot && !Number(values.version) && !values.set_aside;
  const scores = waiting.filter(isNew);
  const hasOtherSides = scores.some(({ slot }) => slot?.split("/")[1] !== disputed.slot?.split("/")[1]);
  const lastRound = Math.max(theirRounds, ...scores.map(({ round }) => round));
  return Boolean(isNew(disputed)) && hasOtherSides && lastRound > disputed.round;
}
