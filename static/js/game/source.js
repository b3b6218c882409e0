// The game that the page's address names: the one that the site drew, or `#UID/` on the phone.

import { Board } from "../engine/board.js";
import { part } from "../shared/page_parts.js";
import { gameSource } from "./game_source.js";

const HELD = /^#([\w-]+)\//;
const page = part("#game").dataset;

/** @type {ReturnType<typeof gameSource>} */
export let source;
/** @type {string | undefined} */
let heldUid;
/** @type {Board | null | undefined} */
let board;

/** True while the page shows the game that the site drew it for. */
export const isServed = () => source.url === page.url;

/** @type {(place: Location | HTMLAnchorElement) => string} */
export const addressOf = ({ pathname, search, hash }) =>
  HELD.test(hash) && pathname === location.pathname ? hash : pathname + search;

export function followAddress() {
  const uid = location.hash.match(HELD)?.[1];
  if (source && uid === heldUid) return;
  heldUid = uid;
  source = gameSource(uid);
  board = undefined;
}

/** Returns the game as it stands, or null if this phone hasn't got it. */
export function currentBoard() {
  if (board === undefined) {
    const game = source.game();
    board = game && new Board(game);
  }
  return board;
}

// In the capture phase, so that it comes before every listener that draws.
for (const change of ["outbox", "served", "game"])
  addEventListener(change, () => (board = undefined), true);
followAddress();
