// Asks which is right, where a file's copy of a game and this phone's went different ways.

import { element } from "../dom.js";
import { Board } from "../engine/board.js";
import { anyCopyAt, gameKey } from "../store/records.js";
import { matchOf } from "./results.js";

/** @import { Answer } from "../store/joining.js" */

/** @type {(game: Board["game"], onAnswer: (answer: Answer) => void) => HTMLElement} */
export function whichCopy(game, onAnswer) {
  /** @type {(answer: Answer, label: string) => HTMLElement} */
  const button = (answer, label) => element("button", { type: "button", onclick: () => onAnswer(answer) }, label);
  return element(
    "div",
    { className: "stack tight" },
    element("h3", {}, matchOf(game)),
    element("p", {}, `This phone: ${new Board(anyCopyAt(gameKey("", game.uid))?.game ?? game).announcement}`),
    element("p", {}, `The file: ${new Board(game).announcement}`),
    button("phone", "Where they differ, this phone is right"),
    button("file", "Where they differ, the file is right"),
    button("both", "They are two games"),
  );
}
