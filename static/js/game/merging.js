// Brings a draft up to date with a bonus, such as an exact cut, that was recorded after it began.

/**
 * @typedef {Record<string, string | number | undefined>} Values
 * @typedef {{values: Values, base?: Values}} Draft `base` is the score that it began from.
 */

const SCORED = /^(books\.|bonuses\.|(melded|leftover|base|count|total|went_out|adjustment|note)$)/;

/** @type {(one: Values, other: Values, name: string) => boolean} */
const differ = (one, other, name) => String(one[name] || 0) !== String(other[name] || 0);

/**
 * Returns the draft as if begun from `latest`, if only bonuses that it doesn't dispute are new.
 * Otherwise it is returned as it was, and saving it asks which score is right.
 * @param {Draft | null} draft
 * @param {Values} latest
 * @returns {Draft | null}
 */
export function withNewBonuses(draft, latest) {
  // Release 1.0.0's drafts have no base, but version 0 is always a blank.
  const base = draft?.base ?? (String(draft?.values.version) === "0" ? {} : null);
  if (!draft || !base) return draft;
  const { values } = draft;
  const changed = Object.keys({ ...base, ...latest }).filter(
    (name) => SCORED.test(name) && differ(base, latest, name),
  );
  const clashes = changed.some(
    (name) =>
      !name.startsWith("bonuses.") || (differ(values, base, name) && differ(values, latest, name)),
  );
  if (clashes || !changed.length) return draft;
  const added = Object.fromEntries(changed.map((name) => [name, latest[name] ?? "0"]));
  return { ...draft, base: latest, values: { ...values, ...added, version: latest.version } };
}
