// What each key of the keypad does to the text of a sum.

/**
 * Returns the text before the caret, once `key` is pressed there.
 * @param {string} before The text up to the caret, or up to the selection.
 * @param {string} key A digit, "+", "−", "×", "+100" or "Backspace".
 * @param {boolean} [hasSelection] A key takes the selection's place.
 */
export function afterKey(before, key, hasSelection = false) {
  if (key === "Backspace") return hasSelection ? before : [...before].slice(0, -1).join("");
  if (key === "+100") return withStack(before);
  if (/\d/.test(key)) return before + key;
  // A second sign corrects the first, and only a minus can start a sum.
  const number = before.replace(/[-+−×x*\s]+$/, "");
  return number || key === "−" ? number + key : "";
}

/**
 * Adds a stack of 100, and leaves the sum open for the rest. Stacks in a row read `5×100+`.
 * @param {string} sum
 * @returns {string}
 */
function withStack(sum) {
  if (/\d\s*[×x*]\s*$/.test(sum)) return `${sum}100+`;
  const open = afterKey(sum, "+");
  const [, earlier, stacks = 1] = open.match(/^(.*\+|)(?:(\d+)×)?100\+$/) ?? [];
  return earlier === undefined ? `${open}100+` : `${earlier}${Number(stacks) + 1}×100+`;
}

/**
 * True once a count needs no more digits. Only a 1 or a 2 may begin a longer one.
 * @param {string} typed
 */
export const isWholeCount = (typed) => /^([03-9]|[12]\d)$/.test(typed);

/**
 * Returns a sum with the sign of each of its terms changed.
 * @param {string} sum
 */
export function negated(sum) {
  const flipped = sum.trim().replace(/[-+−]/g, (sign) => (sign === "+" ? "−" : "+"));
  return /^[+−]/.test(flipped) ? flipped.replace(/^\+/, "") : `−${flipped}`;
}
