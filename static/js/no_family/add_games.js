// Adds a file's games to the ones on this phone: none twice, and no score lost.

import { canonical, disputes, merged } from "../engine/same_game.js";
import { counted } from "../engine/words.js";
import { allOrNone } from "../store/all_or_none.js";
import { readAnyGame, storeGame } from "../store/records.js";
import { newUid } from "../shared/starting.js";
import { everyGame, keptRules } from "./games.js";
import { asCopy, withCopy } from "./versions.js";

/** @import { PhoneGame } from "../store/records.js" */
/** @typedef {{ digest: string, profile: unknown }} KnownRules */
/** @typedef {"file" | "phone" | "both"} Answer Whose scores are right, or that they are two games. */

const OUTCOMES = {
  added: "Added #.",
  updated: "Brought # up to date.",
  known: "This phone has # already.",
  moved: "Left out # that had moved into a family.",
  differs: "In #, the file has other scores than this phone. Say below which are right.",
  refused: "There was no room for #: this browser's storage is full or turned off.",
};

/**
 * Returns what happened, in words, whether every game is now here, and those that need an answer.
 * @param {PhoneGame[]} games
 * @param {KnownRules[]} offered The rules that have a page here.
 * @param {Record<string, Answer>} [answers] By uid.
 */
export function addGames(games, offered, answers = {}) {
  const known = [...keptRules(), ...offered];
  const digests = new Map(known.map(({ digest, profile }) => [canonical(profile), digest]));
  const outcomes = games.map((game) => {
    const profile = canonical(game.profile);
    if (!digests.has(profile)) digests.set(profile, `${game.uid}-${digests.size}`);
    return add({ ...game, rules: /** @type {string} */ (digests.get(profile)) }, answers[game.uid]);
  });
  const sentences = Object.entries(OUTCOMES).flatMap(([outcome, sentence]) => {
    const count = outcomes.filter((each) => each === outcome).length;
    return count ? [sentence.replace("#", counted(count, "game"))] : [];
  });
  const disputed = games.filter((_, index) => outcomes[index] === "differs");
  const isWhole = !outcomes.includes("refused") && !disputed.length;
  return { message: sentences.join(" ") || "That file has no games in it.", isWhole, disputed };
}

/** @type {(game: PhoneGame, answer?: Answer) => keyof OUTCOMES} */
function add(game, answer) {
  const here = readAnyGame(game.uid);
  if (!here) return addNew(game);
  const [ours, theirs] = [asCopy(here), asCopy(game)];
  const { slots, ending } = disputes(ours, theirs);
  const fits = tableOf(here) === tableOf(game);
  if (!fits || slots.length || ending) {
    if (wasKeptApart(game)) return "known";
    if (!answer) return "differs";
    if (!fits || answer === "both") return addNew({ ...game, uid: newUid() });
  }
  const both = merged(ours, theirs, answer === "file");
  const isNews = canonical(both) !== canonical(ours);
  if (!isNews && here.moved) return "moved";
  if (!isNews && !here.removed_at) return "known";
  // A game that had moved comes back with its later scores, so that those can move too.
  const updated_at = isNews ? new Date().toISOString() : here.updated_at;
  const back = { removed_at: undefined, moved: undefined, rematch: here.rematch ?? game.rematch };
  if (storeGame({ ...withCopy(here, both), ...back, updated_at })) return isNews ? "updated" : "added";
  storeGame(here);
  return "refused";
}

/** @param {PhoneGame} game */
const addNew = (game) => (allOrNone(() => storeGame(game)) ? "added" : "refused");

/**
 * The scorer never changes a game's sides or rules, so these differ only in a file that was edited.
 * @param {PhoneGame} game
 */
const tableOf = ({ sides, profile }) => canonical([sides.map(({ uid }) => uid), profile]);

/**
 * True if this phone has all of the copy as a game of its own, which still has the same sides.
 * @param {PhoneGame} game
 */
const wasKeptApart = (game) =>
  everyGame().some((other) => {
    if (other.uid === game.uid || other.removed_at || other.sides[0].uid !== game.sides[0].uid) return false;
    return canonical(merged(asCopy(other), asCopy(game))) === canonical(asCopy(other));
  });
