// Says plainly, on every page, which scores the site doesn't have yet.

import { discardAndKeep } from "./outbox/discarded.js";
import { byId, element } from "./dom.js";
import { announceChange, answerIsSame, discard, gameKeyOf, isMove, isOnlyInMemory, setAside, waitingFor, waitingItems } from "./outbox.js";
import { onPhone } from "./storage.js";

const banner = byId("outbox");
const STAYS_HERE = "under More, Save or open a file";
let shown = [];
let askedToPersist;

const isOpen = ({ url }) => [location.pathname, location.pathname + location.hash].includes(url);

function offerToDiscard(item) {
  if (item.step?.type === "start") {
    if (!confirm(`Discard ${item.title}? Its scores stay listed ${STAYS_HERE}.`)) return;
    waitingFor(gameKeyOf(item)).forEach(discardAndKeep);
    for (const part of ["record", "rematch", "draft/"]) onPhone.removeUnder(`${gameKeyOf(item)}/${part}`);
    return announceChange();
  }
  if (item.step) return discard(item.key);
  const where = item.readable ? "in the log of changes" : `listed ${STAYS_HERE}`;
  if (!confirm(`Discard this score for ${item.title}? It stays ${where}.`)) return;
  return item.readable ? setAside(item) : discardAndKeep(item);
}

function sameGameRow(item) {
  async function take(isSame) {
    const page = await answerIsSame(item, isSame);
    // This page's game is now the other phone's alone.
    const isShown = item.url.startsWith(`${location.pathname}${location.hash}rounds/`);
    if (page && isShown && !isOnlyInMemory()) location.assign(page);
  }
  const answer = (label, isSame) => element("button", { onclick: () => take(isSame) }, label);
  return element(
    "div",
    { className: "stack tight" },
    element("p", {}, element("b", {}, "Is this the same game? "), item.why),
    element("div", { className: "buttons-row" }, answer("The same game", true), answer("Two games", false)),
  );
}

function problemRow(item) {
  const shutOut = item.trouble === "shut out";
  const why = shutOut
    ? "This phone can no longer reach that game: it was signed out, or the game is gone from the site. It is kept here, and sent once you join again or the game is back."
    : (item.why ?? "It needs your answer.");
  const text = element(
    "p",
    {},
    element("b", {}, `Not saved: ${item.title}. `),
    `${item.summary}. ${why}`,
  );
  const link = element(
    "a",
    { className: "button", href: shutOut ? "/join/" : item.url },
    shutOut ? "Join" : "Look at it",
  );
  // The form that this opens needs the room.
  link.onclick = () => link.closest("details")?.removeAttribute("open");
  const onclick = () => offerToDiscard(item);
  link.hidden = shutOut ? link.pathname === location.pathname : (item.step && !isMove(item)) || isOpen(item);
  return element(
    "div",
    { className: "row" },
    text,
    link,
    element("button", { className: "danger", onclick }, "Discard"),
  );
}

function unsentRow(items) {
  const scores = items.filter(({ step }) => !step).length;
  const what = scores ? `${scores} score${scores > 1 ? "s" : ""}` : items[0].title;
  const where = isOnlyInMemory() ? "" : ", kept on this phone";
  return element("p", {}, element("b", {}, "Not yet sent: "), `${what}${where}.`);
}

// Several notices take one line until it is tapped, so that the form stays on the screen.
function folded(rows, count) {
  const open = Boolean(banner.querySelector("[open]"));
  const line = element("summary", { className: "button plain" }, `Not saved: ${count} scores. Show`);
  return element("details", { open }, line, ...rows);
}

function draw() {
  // The one whose form is open shows its own trouble.
  const items = waitingItems().filter(
    (item) => item.trouble && !(item.trouble === "asks" && isOpen(item)),
  );
  // An item that has not changed is the same object.
  if (items.length === shown.length && items.every((item, index) => item === shown[index])) return;
  shown = items;
  const unsent = items.filter((item) => item.trouble === "unreachable");
  const rows = items.filter((item) => !unsent.includes(item)).map(problemRow);
  if (unsent.length) rows.unshift(unsentRow(unsent));
  if (items.length) askedToPersist ??= navigator.storage?.persist?.().catch(() => false);
  // A question about a game comes alone, since the game's scores wait for its answer.
  const question = items.find((item) => item.may_be);
  if (question) banner.replaceChildren(sameGameRow(question));
  else banner.replaceChildren(...(rows.length > 1 ? [folded(rows, items.length)] : rows));
  banner.hidden = !rows.length;
}

for (const change of ["outbox", "view"]) document.addEventListener(change, draw);
draw();
