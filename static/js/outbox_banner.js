// Says plainly, on every page, which scores the site doesn't have yet.

import { byId, element } from "./dom.js";
import { discard, isOnlyInMemory, setAside, waitingItems } from "./outbox.js";

const banner = byId("outbox");
let shown = "[]";

function offerToDiscard(item) {
  if (!item.readable) return confirm(`Throw away this score for ${item.title}?`) && discard(item.key);
  const question = `Discard this score for ${item.title}? It stays in the log of changes.`;
  return confirm(question) && setAside(item);
}

function problemRow(item) {
  const shutOut = item.trouble === "shut out";
  const why = shutOut
    ? "This phone can no longer reach that game: it was signed out, or the game is gone from the site. The score is kept here, and sent once you join again or the game is back."
    : "It needs your answer.";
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
  link.hidden = link.pathname === location.pathname;
  return element(
    "div",
    { className: "row" },
    text,
    link,
    element("button", { className: "danger", onclick }, "Discard"),
  );
}

function unsentRow(items) {
  const what = items.length > 1 ? `${items.length} scores` : items[0].title;
  const where = isOnlyInMemory() ? "Keep this page open" : "Kept on this phone";
  return element(
    "p",
    {},
    element("b", {}, "Not yet sent: "),
    `${what}. ${where}, to be sent when the site answers.`,
  );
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
    (item) => item.trouble && !(item.trouble === "asks" && item.url === location.pathname),
  );
  if (JSON.stringify(items) === shown) return;
  shown = JSON.stringify(items);
  const unsent = items.filter((item) => item.trouble === "unreachable");
  const rows = items.filter((item) => !unsent.includes(item)).map(problemRow);
  if (unsent.length) rows.unshift(unsentRow(unsent));
  banner.replaceChildren(...(rows.length > 1 ? [folded(rows, items.length)] : rows));
  banner.hidden = !rows.length;
}

document.addEventListener("outbox", draw);
draw();
