// Numbers and words as the table would say them. The twin of rules/text/words.py.

const MOST_QUOTED = 40;

/** @type {(number: number) => string} */
export const formatNumber = (number) =>
  (number < 0 ? "−" : "") + String(Math.abs(number)).replace(/\B(?=(\d{3})+$)/g, ",");

/** @type {(number: number) => string} */
export const signed = (number) => (number > 0 ? "+" : "") + formatNumber(number);

/** @type {(text: string) => string} */
export const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());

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
