// Whole numbers and small sums, as people type them. The twin of rules/text/sums.py.

import { formatNumber, quoted } from "./words.js";

const MAX_NUMBER = 999_999;
const MAX_SUM_LENGTH = 400;
const WHOLE = /^(?:\d+|[1-9]\d{0,2}([,.'])\d{3}(\1\d{3})*|[1-9]\d?( \d{3})+)$/;
const TWO_PILES = /(\d\d|[5-9]) ([1-9]\d\d)/;

/** What can't be read as a number. Its message is for the user. */
export class Unreadable extends Error {}

/** @type {(typed: string, cause: string) => Unreadable} */
const refusal = (typed, cause) => new Unreadable(`${quoted(typed)} ${cause}.`);

/** @type {(text: string) => string} */
const plainSigns = (text) =>
  text.replace(/[−–—‐]/g, "-").replace(/[×xX]/g, "*").replace(/’/g, "'");

/**
 * Works out `1,050`, `−745`, `(585)` or `7x10+2*50`, or throws Unreadable.
 * @param {string} typed
 */
export const readSum = (typed) => totalOf(termsOf(typed), typed);

/**
 * Works out a sum of piles of cards, where `50 100` may be two of them, and so is refused.
 * @param {string} typed
 */
export function readPiles(typed) {
  const points = readSum(typed);
  const [both, one, other] = typed.normalize("NFKC").match(TWO_PILES) ?? [];
  if (!both) return points;
  throw refusal(both, `could be two numbers or one. Type ${one}+${other}, or ${one}${other}`);
}

/**
 * Works out the points that come off: `85+60`, `−85+60` and `−85−60` are all 145.
 * @param {string} typed
 */
export function readLeftover(typed) {
  const points = readPiles(typed);
  if (!/^\s*[-(]/.test(plainSigns(typed))) {
    if (points < 0) throw refusal(typed, "comes to less than 0");
    return points;
  }
  const terms = termsOf(typed);
  const rest = terms.slice(1);
  if (rest.some((term) => term < 0) && rest.some((term) => term > 0))
    throw refusal(typed, "mixes + and −. Leave out the first −: it all comes off");
  const sizes = terms.map((term) => (term < 0 ? -term : term));
  return totalOf(sizes, typed);
}

/**
 * Returns a sum's terms as BigInts, since a long run of digits must not be rounded.
 * @param {string} typed
 */
function termsOf(typed) {
  if ([...typed].length > MAX_SUM_LENGTH)
    throw refusal(typed, `is too long: at most ${MAX_SUM_LENGTH} characters`);
  let text = plainSigns(typed.normalize("NFKC")).trim().replace(/^=+/, "");
  const [, bracketed = ""] = text.match(/^\((.*)\)$/s) ?? [];
  if (WHOLE.test(bracketed.trim())) text = `-${bracketed}`;
  // A sign left hanging at the end is a sum still being typed.
  const terms = [...text.replace(/[-+* ]+$/, "").matchAll(/([-+\s]*)([^-+]+)/g)];
  if (!terms.length) throw refusal(typed, "has no number in it");
  return terms.map(([, signs, term]) => {
    const factors = term.split("*").map((part) => whole(part.trim(), typed));
    return factors.reduce((product, factor) => product * factor, signs.includes("-") ? -1n : 1n);
  });
}

/** @type {(terms: bigint[], typed: string) => number} */
function totalOf(terms, typed) {
  const total = Number(terms.reduce((sum, term) => sum + term));
  if (Math.abs(total) <= MAX_NUMBER) return total;
  throw refusal(typed, `is too big: the most is ${formatNumber(MAX_NUMBER)}`);
}

/** @type {(part: string, typed: string) => bigint} */
function whole(part, typed) {
  if (WHOLE.test(part)) return BigInt(part.replace(/\D/g, ""));
  if (/^[\d,]*[.,]\d+$/.test(part)) throw refusal(typed, "is not a whole number");
  if (/^[\d,]+(\s+[\d,]+)+$/.test(part)) throw refusal(typed, "needs a + between its numbers");
  throw refusal(typed, "is not a number or a sum");
}
