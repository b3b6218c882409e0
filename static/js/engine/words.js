// Numbers and words as the table would say them. The twin of rules/text/words.py.

const MOST_QUOTED = 40;
const MONTHS = "Jan. Feb. March April May June July Aug. Sept. Oct. Nov. Dec.".split(" ");

/** @type {(number: number) => string} */
export const formatNumber = (number) =>
  (number < 0 ? "−" : "") + String(Math.abs(number)).replace(/\B(?=(\d{3})+$)/g, ",");

/** @type {(number: number) => string} */
export const signed = (number) => (number > 0 ? "+" : "") + formatNumber(number);

/** @type {(text: string) => string} */
export const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());

/**
 * Joins the parts that are there.
 * @type {(parts: unknown[], between: string) => string}
 */
export const joined = (parts, between) => parts.filter(Boolean).join(between);

/**
 * Writes "2026-12-25" as the site does: "Dec. 25, 2026".
 * @param {string} date
 */
export function formatDate(date) {
  const [year, month, day] = date.split("-");
  return `${MONTHS[Number(month) - 1]} ${Number(day)}, ${year}`;
}

/**
 * Quotes what somebody typed, on one line and short enough for a message.
 * @param {string} text
 */
export function quoted(text) {
  const line = [...text.trim().replace(/\s+/g, " ")];
  const shown = line.length > MOST_QUOTED ? [...line.slice(0, MOST_QUOTED - 1), "…"] : line;
  return `“${shown.join("")}”`;
}

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

/** @type {(parts: string[], last?: string) => string} */
export const listed = (parts, last = "and") =>
  parts.length > 1 ? `${parts.slice(0, -1).join(", ")} ${last} ${parts.at(-1)}` : parts.join("");

/** @type {(players: string[]) => string} */
export const sideName = (players) => listed(players, "&");
