// Loads Send to the family once a game is won. Safari opens its share sheet only straight from a
// tap, so the picture has to be ready before one.

import { shown } from "./showing.js";

async function prepare() {
  const sheet = document.getElementById("send");
  const { result } = shown;
  if (!result || !(sheet instanceof HTMLDetailsElement)) return;
  // With no connection, the sheet still has the text.
  const sharing = await import("./share.js").catch(() => null);
  await sharing?.offerResult(sheet, result);
}

document.addEventListener("drawn", prepare);
prepare();
