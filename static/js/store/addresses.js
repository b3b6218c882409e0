// Where the phone opens its own copy of a game: on the blank page for its rules.

/** @type {(family: string, game: { uid: string, rules: string }) => string} */
export function pageFor(family, { uid, rules }) {
  if (family) return `/families/${family}/offline/games/${rules || "unknown"}/#${uid}/`;
  const { content, dataset } = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=scorer-rules]"));
  const page = content.split(" ").includes(rules) ? `../${rules}/` : "";
  return new URL(`${page}#${uid}/`, new URL(dataset.others ?? "", location.href)).href;
}
