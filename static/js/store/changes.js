// A game as it stands on this phone: its record, with the changes that the record lacks.
// A family's changes wait in the outbox. With no family they have nowhere to go, and join the record.

import { changed } from "../engine/changes.js";
import { Refused } from "../engine/record.js";
import { readTally } from "../engine/tally_form.js";
import { onSite } from "../outbox/moved.js";
import { enqueue, waitingFor } from "../outbox.js";
import { familyKey, onPhone } from "../storage.js";
import { copyAt, gameKey, storeCopy } from "./records.js";
import { withEarlier } from "./versions.js";

/** @import { Declaration, GameRecord } from "../engine/record_types.d.ts" */
/** @import { Tally } from "../engine/types.d.ts" */
/** @import { Copy } from "./records.js" */
/**
 * @typedef {object} Change An item of the outbox, which has a `version` once the site has taken it.
 * @property {Record<string, string | undefined>} values
 * @property {string} slot
 * @property {Tally | null} [before] What the slot held, which an undo goes back to.
 * @property {Declaration | {type: "start"}} [step]
 * @property {string} [trouble]
 * @property {string} [may_be]
 * @property {number} [version]
 * @property {number} at
 */

// Each waiting score is read once, or Save would slow down as they mount up.
const tallies = new Map();

/**
 * A family's game that the phone began is kept apart from the site's copy, whose sides have other ids.
 * @type {(family: string, uid: string) => string}
 */
export const begunKey = (family, uid) => (family ? `${familyKey(family)}begun-${uid}` : gameKey("", uid));

/** @type {(family: string, uid: string) => string} */
export function keyOf(family, uid) {
  const key = begunKey(family, uid);
  const copy = copyAt(key);
  return copy && (!copy.superseded || waitingFor(key).length) ? key : gameKey(family, onSite(key)?.uid ?? uid);
}

/**
 * Keeps a change. It starts from what is stored now, which another tab may have changed.
 * @type {(family: string, key: string, change: any) => void}
 */
export function addChange(family, key, change) {
  if (family) return enqueue(change);
  const copy = /** @type {Copy} */ (copyAt(key));
  storeCopy(key, { ...copy, game: withEarlier(withChange(copy.game, change), copy.game), at: Date.now() });
  document.dispatchEvent(new Event("game"));
}

/**
 * Lists in order what a copy lacks: what the site has taken since, and then what waits.
 * @type {(key: string, copy: Pick<Copy, "game" | "version">) => Change[]}
 */
export function changesTo(key, { game, version }) {
  /** @type {Change[]} */
  const sent = onPhone.keysUnder(`${key}/sent/`).map(onPhone.read);
  const isNews = (/** @type {Change} */ change) =>
    Number(change?.version) > (change?.step ? version : (game.entries[change?.slot]?.version ?? 0));
  // What the site has refused doesn't count, and nor does a score that is only for the log.
  // While the table is asked whether it is the same game, the board is the phone's own.
  const counts = (/** @type {Change} */ { trouble, may_be, values }) =>
    (trouble !== "asks" || may_be) && !values.set_aside;
  return [...sent.filter(isNews).sort((a, b) => a.at - b.at), ...waitingFor(key).filter(counts)];
}

/**
 * Returns the game with its changes made. A score that waits keeps its version, which only the site raises.
 * @type {(key: string, copy: Pick<Copy, "game" | "version">) => GameRecord}
 */
export const asItStands = (key, copy) =>
  changesTo(key, copy).reduce(
    (game, change) => withChange(game, { version: game.entries[change.slot]?.version ?? 0, ...change }),
    copy.game,
  );

/** @type {(game: GameRecord, change: Change) => GameRecord} */
function withChange(game, { step, slot, values, version, before = game.entries[slot]?.tally ?? null }) {
  if (!step) {
    const [round, side] = slot.split("/").map(Number);
    const id = `${values.save_id} ${game.rules}`;
    if (!values.save_id || !tallies.has(id)) tallies.set(id, readTally(game.profile, values).tally);
    const tally = tallies.get(id);
    if (!tally && !values.clear) return game;
    const earlier = { ...game.earlier, [slot]: [{ version: 0, tally: before }] };
    return changed({ ...game, earlier }, { type: "save", round, side, tally, version });
  }
  try {
    return step.type === "start" ? game : changed(game, step);
  } catch (error) {
    // A fix has since made it impossible. The site will say so too.
    if (error instanceof Refused) return game;
    throw error;
  }
}

/**
 * Keeps the site's copy of a game, and forgets the changes that the site had taken when it was `asked`.
 * Without that time, the copy is a page's, which may be older than the phone's.
 * @type {(key: string, copy: Copy, asked?: number) => boolean} True if the game may look different.
 */
export function takeSitesCopy(key, copy, asked) {
  const kept = copyAt(key);
  const isNews = !kept || copy.version > kept.version || Boolean(asked && textOf(copy) !== textOf(kept));
  if (isNews) storeCopy(key, { ...kept, ...copy });
  const old = onPhone.keysUnder(`${key}/sent/`).filter((each) => asked && !(onPhone.read(each)?.at >= asked));
  old.forEach(onPhone.remove);
  return isNews || old.length > 0;
}

/** @param {Copy} copy */
const textOf = ({ game, version, url }) => JSON.stringify([game, version, url]);
