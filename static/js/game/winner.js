// Readies Send to the family once a game is won. Safari opens its share sheet only straight from a
// tap, so the picture has to be drawn before one.

import { offerResult } from "./share.js";
import { shown } from "./showing.js";

function prepare() {
  const sheet = document.getElementById("send");
  const { result } = shown;
  if (!result || !(sheet instanceof HTMLDetailsElement)) return;
  offerResult(sheet, result);
}

document.addEventListener("drawn", prepare);
prepare();
