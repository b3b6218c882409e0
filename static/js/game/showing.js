// Puts a board on the page, whoever drew it, and then fires "drawn" on the document.

/**
 * @typedef {object} Summary
 * @property {boolean} open
 * @property {string} heading
 * @property {string} announcement
 * @property {import("./result_picture.js").Result | null} result
 */

const board = /** @type {HTMLElement} */ (document.getElementById("board"));
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** @type {Summary} */
export let shown = JSON.parse(document.getElementById("state")?.textContent ?? "{}");

/**
 * @param {string} html
 * @param {Summary} summary
 */
export function showBoard(html, summary) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const focused = board.contains(document.activeElement) && document.activeElement?.id;
  for (const { id } of board.querySelectorAll("details[open]"))
    fresh.content.getElementById(id)?.setAttribute("open", "");
  update(board, fresh.content);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  document.title = document.title.replace(/^[^·]*/, `${summary.heading} `);
  if (summary.announcement !== shown.announcement) announcer.textContent = summary.announcement;
  shown = summary;
  document.dispatchEvent(new Event("drawn"));
}

/**
 * Replaces only what differs, since the site's board follows the phone's within a moment, and must
 * not take a link from under a finger.
 * @param {Element} old
 * @param {Element | DocumentFragment} fresh
 */
function update(old, fresh) {
  const [before, after] = [old, fresh].map(({ children }) => [...children]);
  const hasText = [...old.childNodes, ...fresh.childNodes].some(
    (node) => node instanceof Text && node.data.trim(),
  );
  if (hasText) return old.replaceChildren(...fresh.childNodes);
  after.forEach((node, index) => {
    const was = before[index];
    if (!was) old.append(" ", node);
    else if (was.isEqualNode(node)) return;
    else if (was.cloneNode().isEqualNode(node.cloneNode())) update(was, node);
    else was.replaceWith(node);
  });
  for (const extra of before.slice(after.length)) extra.remove();
}
