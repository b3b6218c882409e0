// Adds a file's games to the ones on this phone, and says what became of them.

import { canonical } from "../engine/same_game.js";
import { counted } from "../engine/words.js";
import { newUid } from "../shared/starting.js";
import { joinCopy } from "../store/joining.js";
import { copiesOf } from "../store/records.js";

/** @import { Copy } from "../store/records.js" */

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
 * @param {Copy[]} copies
 * @param {{ digest: string, profile: unknown }[]} offered The rules that have a page here.
 * @param {Record<string, import("../store/joining.js").Answer>} [answers] By uid.
 */
export function addGames(copies, offered, answers = {}) {
  const digests = new Map(copiesOf("").map(({ game }) => [canonical(game.profile), game.rules]));
  for (const { digest, profile } of offered) digests.set(canonical(profile), digest);
  const outcomes = copies.map(({ game, ...copy }) => {
    const profile = canonical(game.profile);
    const rules = digests.get(profile) ?? newUid();
    digests.set(profile, rules);
    return joinCopy({ ...copy, game: { ...game, rules } }, answers[game.uid]);
  });
  const sentences = Object.entries(OUTCOMES).flatMap(([outcome, sentence]) => {
    const count = outcomes.filter((each) => each === outcome).length;
    return count ? [sentence.replace("#", counted(count, "game"))] : [];
  });
  const disputed = copies.filter((_, index) => outcomes[index] === "differs");
  const isWhole = !outcomes.includes("refused") && !disputed.length;
  return { message: sentences.join(" ") || "That file has no games in it.", isWhole, disputed };
}
