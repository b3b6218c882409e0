// Draws a watcher's board, which is always the site's game, with no form behind it.

import { Board } from "../engine/board.js";
import { pageLinks, state } from "./live.js";
import { showBoard } from "./showing.js";

const draw = () => showBoard(new Board(state.game), { ...state, url: pageLinks.board ?? "", links: pageLinks });

document.addEventListener("served", draw);
draw();
