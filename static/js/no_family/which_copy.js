// Asks which is right, where a file's copy of a game and this phone's went different ways.

import { element } from "../dom.js";
import { formatNumber } from "../engine/words.js";
import { readAnyGame } from "../store/records.js";
import { resultOf } from "./results.js";

/** @import { PhoneGame } from "../store/records.js" */
/** @import { Answer } from "./add_games.js" */

/** @param {PhoneGame} game */
function standing(game) {
  const { sides, finished, isUnderWay, round } = resultOf(game);
  const totals = sides.map(({ name, total }) => `${name} ${formatNumber(total)}`).join(", ");
  return `${totals} (${isUnderWay ? `in round ${round}` : finished ? "finished" : "abandoned"})`;
}

/** @type {(game: PhoneGame, onAnswer: (answer: Answer) => void) => HTMLElement} */
export function whichCopy(game, onAnswer) {
  /** @type {(answer: Answer, label: string) => HTMLElement} */
  const button = (answer, label) => element("button", { type: "button", onclick: () => onAnswer(answer) }, label);
  return element(
    "div",
    { className: "stack tight" },
    element("h3", {}, resultOf(game).match),
    element("p", {}, `This phone has ${standing(readAnyGame(game.uid) ?? game)}.`),
    element("p", {}, `The file has ${standing(game)}.`),
    button("phone", "Where they differ, this phone is right"),
    button("file", "Where they differ, the file is right"),
    button("both", "They are two games"),
  );
}
