// Reads a game's surroundings from each line of JSON, and writes its board's HTML, with no browser.
// For a game with no links, it writes what a screen reader is told.

import { createInterface } from "node:readline";

// lit-html looks for this as it loads. The built scripts need nothing installed.
globalThis.document = { createTreeWalker() {} };
const load = (path) => import(new URL(`../static/dist/js/${path}.js`, import.meta.url));
const [{ Board }, { boardView }, { bigView }] = await Promise.all(
  ["engine/board", "game/board_view", "game/big_view"].map(load),
);

const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escape = (value) => String(value ?? "").replace(/[&<>"]/g, (sign) => ESCAPES[sign]);

function htmlOf(value) {
  if (Array.isArray(value)) return value.map(htmlOf).join("");
  if (typeof value === "symbol") return "";
  if (!value?.strings) return escape(value);
  let html = "";
  let content = "";
  value.strings.forEach((text, index) => {
    html += text.replace(">", () => `>${content}`);
    content = "";
    const given = value.values[index];
    const [bound, sign, name] = (index < value.values.length && text.match(/ ([.?]?)([\w-]+)=$/)) || [];
    if (sign) html = html.slice(0, -bound.length);
    if (sign === ".") content = name === "innerHTML" ? given : escape(given);
    else if (sign === "?") html += given ? ` ${name}` : "";
    else html += bound ? `"${escape(given)}"` : htmlOf(given);
  });
  return html;
}

for await (const line of createInterface({ input: process.stdin })) {
  const page = JSON.parse(line);
  const board = new Board(page.game);
  console.log(JSON.stringify(page.links ? htmlOf((page.big ? bigView : boardView)(board, page)) : board.announcement));
}
