// Seating partners who were typed together. The twin of scorekeeper/games/partners.py.

import { splitNames } from "../shared/names.js";

const AGAINST = /\s(?:vs\.?|versus|against)\s/gi;
const BETWEEN_SIDES = /[;\n\t]|,(?!\s*(?:[JS]r|II|III|IV)\b)/i;

/**
 * Puts a semicolon for "vs" or "against", which are no part of a name.
 * @param {string} text
 */
export const asAList = (text) => text.replace(AGAINST, "; ");

/**
 * Returns the sides in "Ann & Bob, Cy & Dee", and none in a list: "Ann, Bob, Cy & Dee".
 * @type {(text: string, known: string[]) => string[][]}
 */
export function typedPartners(text, known) {
  // Beside &, "and" stands between the sides.
  const pieces = (text.includes("&") ? text.replace(/\sand\s/gi, ";") : text).split(BETWEEN_SIDES);
  const sides = pieces.map((piece) => splitNames(piece, known)).filter(({ length }) => length);
  const isSame = sides.flat().join("\n") === splitNames(text, known).join("\n");
  return isSame && sides.every(({ length }) => length > 1) ? sides : [];
}

/**
 * Returns the order and the split that keep partners together, or null if none does.
 * Everyone else makes up sides of the same size, in the order that they sit.
 * @type {(seated: string[], partners: string[][]) => [order: string[], split: string] | null}
 */
export function seatPartners(seated, partners) {
  const sides = partners.filter((side) => side.every((name) => seated.includes(name)));
  const taken = sides.flat();
  if (!sides.length || new Set(taken).size < taken.length) return null;
  const others = seated.filter((name) => !taken.includes(name));
  const size = Math.max(...sides.map(({ length }) => length));
  const more = Math.floor(others.length / size);
  for (let side = 0; side < more; side++) sides.push(others.filter((_, place) => place % more === side));
  if (others.length % size || sides.length < 2 || sides.some(({ length }) => length < size - 1)) return null;
  const firstSeat = (/** @type {string[]} */ side) => Math.min(...side.map((name) => seated.indexOf(name)));
  sides.sort((one, other) => other.length - one.length || firstSeat(one) - firstSeat(other));
  const order = sides[0].flatMap((_, turn) => sides.flatMap((side) => side[turn] ?? []));
  return [order, size === 2 ? "partners" : String(sides.length)];
}
