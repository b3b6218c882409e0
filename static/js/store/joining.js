// Joins another copy of a game with no family to the phone's: none twice, and no score lost.

import { canonical, disputes, merged } from "../engine/same_game.js";
import { newUid } from "../shared/starting.js";
import { onPhone } from "../storage.js";
import { allOrNone } from "./all_or_none.js";
import { anyCopyAt, copiesOf, gameKey, oldCopyAt, oldKey, storeCopy } from "./records.js";
import { historyOf, withHistory } from "./versions.js";

/** @import { GameRecord } from "../engine/record_types.d.ts" */
/** @import { Copy } from "./records.js" */
/** @typedef {"file" | "phone" | "both"} Answer Whose scores are right, or that they are two games. */

/** @type {(copy: Copy, answer?: Answer) => "added" | "updated" | "known" | "moved" | "differs" | "refused"} */
export function joinCopy(copy, answer) {
  const here = anyCopyAt(gameKey("", copy.game.uid));
  if (!here) return keep(copy, "added");
  const [ours, theirs] = [historyOf(here.game), historyOf(copy.game)];
  const { slots, ending } = disputes(ours, theirs);
  const fits = tableOf(here.game) === tableOf(copy.game);
  if (!fits || slots.length || ending) {
    if (wasKeptApart(copy.game)) return "known";
    if (!answer) return "differs";
    if (!fits || answer === "both") return keep({ ...copy, game: { ...copy.game, uid: newUid() } }, "added");
  }
  const both = merged(ours, theirs, answer === "file");
  const isNews = canonical(both) !== canonical(ours);
  if (!isNews && here.moved) return "moved";
  if (!isNews && !here.removed_at) return "known";
  // A game that had moved comes back with its later scores, so that those can move too.
  const back = { ...here, removed_at: undefined, moved: undefined, rematch: here.rematch ?? copy.rematch };
  return isNews ? keep({ ...back, game: withHistory(here.game, both), at: Date.now() }, "updated") : keep(back, "added");
}

/** Takes in what a tab of release 1.1.0 has stored of a game, since this release last did. */
export function joinOldCopies() {
  for (const { key } of copiesOf("")) {
    const old = onPhone.read(`${key}/record`) && oldCopyAt(key);
    if (old && joinCopy(old, "both") !== "refused") onPhone.remove(oldKey(key));
  }
}

/** @type {(copy: Copy, outcome: "added" | "updated") => ReturnType<typeof joinCopy>} */
const keep = (copy, outcome) => (allOrNone(() => storeCopy(gameKey("", copy.game.uid), copy)) ? outcome : "refused");

/**
 * The scorer never changes a game's sides or rules, so these differ only in a file that was edited.
 * @param {GameRecord} game
 */
const tableOf = ({ sides, profile }) => canonical([sides.map(({ uid }) => uid), profile]);

/**
 * True if this phone has all of the copy as a game of its own, which still has the same sides.
 * @param {GameRecord} game
 */
const wasKeptApart = (game) =>
  copiesOf("").some(({ game: other, removed_at }) => {
    if (other.uid === game.uid || removed_at || other.sides[0].uid !== game.sides[0].uid) return false;
    return canonical(merged(historyOf(other), historyOf(game))) === canonical(historyOf(other));
  });
