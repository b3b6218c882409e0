// Adds a file's games to the ones on this phone: none twice, and no score overwritten.

import { counted } from "../engine/words.js";
import { readAnyGame } from "../phone_games.js";
import { keptRules, storeOrGiveUp } from "./games.js";

/** @import { PhoneGame } from "../phone_games.js" */
/** @typedef {{ digest: string, profile: unknown }} KnownRules */

const OUTCOMES = {
  added: "Added #.",
  updated: "Brought # up to date.",
  known: "This phone has # already.",
  moved: "Left out # that had moved into a family.",
  differs: "In #, the file has other scores than this phone. This phone's are kept.",
  refused: "There was no room for #: this browser's storage is full or turned off.",
};

/**
 * Returns JSON that is the same whatever the order of keys.
 * @param {unknown} data
 */
const canonical = (data) =>
  JSON.stringify(data, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/**
 * Returns what happened, in words, and whether every game is now here.
 * @param {PhoneGame[]} games
 * @param {KnownRules[]} offered The rules that have a page here.
 */
export function addGames(games, offered) {
  const known = [...keptRules(), ...offered];
  const digests = new Map(known.map(({ digest, profile }) => [canonical(profile), digest]));
  const outcomes = games.map((game) => {
    const profile = canonical(game.profile);
    if (!digests.has(profile)) digests.set(profile, `${game.uid}-${digests.size}`);
    return add({ ...game, rules: /** @type {string} */ (digests.get(profile)) });
  });
  const sentences = Object.entries(OUTCOMES).flatMap(([outcome, sentence]) => {
    const count = outcomes.filter((each) => each === outcome).length;
    return count ? [sentence.replace("#", counted(count, "game"))] : [];
  });
  const isWhole = !outcomes.includes("refused") && !outcomes.includes("differs");
  return { message: sentences.join(" ") || "That file has no games in it.", isWhole };
}

/** @type {(game: PhoneGame) => keyof OUTCOMES} */
function add(game) {
  const here = readAnyGame(game.uid);
  if (!here) return storeOrGiveUp(game) ? "added" : "refused";
  if (here.moved) return "moved";
  const isLater = Date.parse(game.updated_at) > Date.parse(here.updated_at);
  const [later, earlier] = isLater ? [game, here] : [here, game];
  if (!followsFrom(later, earlier)) return "differs";
  if (!isLater && !here.removed_at) return "known";
  if (!storeOrGiveUp({ ...later, removed_at: undefined })) return "refused";
  return here.removed_at ? "added" : "updated";
}

/**
 * True if one copy of a game has each of the other's scores, or a correction of it.
 * @type {(later: PhoneGame, earlier: PhoneGame) => boolean}
 */
const followsFrom = (later, earlier) =>
  Object.entries(earlier.entries).every(([slot, { version, tally }]) => {
    const own = later.entries[slot];
    if (own?.version === version) return canonical(own.tally) === canonical(tally);
    return own?.version > version;
  });
