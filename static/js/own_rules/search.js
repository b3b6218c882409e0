// Finds words on a family's own page, with no server to search it.

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/**
 * Returns the lines that have the most of the words asked for, or the whole page if nothing is asked.
 * @type {(page: string, query: string) => string}
 */
export function searchPage(page, query) {
  const asked = wordsOf(query).map((word) => word.replace(/(..)s$/, "$1"));
  if (!asked.length) return page;
  const lines = page.split("\n");
  const hits = lines.map(wordsOf).map((words) => asked.filter((start) => words.some((word) => word.startsWith(start))).length);
  const most = Math.max(1, ...hits);
  return lines.filter((_, index) => hits[index] === most).join("\n\n");
}
