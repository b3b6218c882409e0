// Reading several names from one box, as scorekeeper/web/name_lists.py does.

export const MAX_NAME_LENGTH = 60;

const BETWEEN_NAMES = /([,;&\n\t+/]|\sand\s)/i;
const SUFFIX = /^([JS]r\.?|[js]r\.|II|III|IV)$/;
const MOST_JOINS = 4;
// As in scorekeeper/store/names.py, or two names on this phone could be one in a family.
const UNSEEN = /[\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu;

/** @param {string} name */
const tidy = (name) => name.normalize().replace(/\s+/g, " ").replace(UNSEEN, "").trim();
/** @param {string} name */
export const keyOf = (name) => tidy(name).replaceAll("’", "'").toLowerCase();

/**
 * Splits a list of names. A known name stays whole, unless its parts are all known too.
 * @param {string} text
 * @param {string[]} known
 */
export function splitNames(text, known) {
  const keys = new Set(known.map(keyOf));
  const pieces = piecesOf(text);
  const names = [];
  while (pieces.length) {
    let length = Math.min(pieces.length, 2 * MOST_JOINS + 1);
    while (length > 1 && !isOneName(pieces.slice(0, length), keys)) length -= 2;
    names.push(tidy(pieces.slice(0, length).join("")));
    pieces.splice(0, length + 1);
  }
  return names.filter(Boolean);
}

/**
 * Turns pasted lines or cells into one line, less any bullets and numbers.
 * @param {string} pasted
 */
export function asOneLine(pasted) {
  const lines = pasted.split(/[\r\n\t]+/).map((line) => line.replace(/^\s*([-•*]|\d+[.)])\s/, ""));
  return lines.map(tidy).filter(Boolean).join(", ");
}

/**
 * Lists names and the separators between them, in turn.
 * @param {string} text
 */
function piecesOf(text) {
  const [first = "", ...rest] = text.split(BETWEEN_NAMES);
  const pieces = [first];
  while (rest.length) {
    const [separator = "", name = ""] = rest.splice(0, 2);
    // + and / separate only after a letter. iOS 15 has no lookbehind to say so.
    const joins = "+/".includes(separator) && !/[\p{L}\p{Nl}\p{No}_]\s*$/u.test(pieces.at(-1) ?? "");
    if (joins) pieces.push(pieces.pop() + separator + name);
    else pieces.push(separator, name);
  }
  return pieces;
}

/**
 * @param {string[]} pieces
 * @param {Set<string>} keys
 */
function isOneName(pieces, keys) {
  const parts = pieces.filter((_, index) => index % 2 === 0).map(keyOf);
  const last = tidy(pieces.at(-1) ?? "");
  const hasSuffix = pieces.length === 3 && pieces[1] === "," && parts[0] && SUFFIX.test(last);
  if (keys.has(keyOf(pieces.join("")))) return hasSuffix || !parts.every((part) => keys.has(part));
  return hasSuffix && !keys.has(keyOf(last));
}
