// Where a game on this phone is played: on the page for its rules.

/** @param {{ uid: string, rules: string }} game */
export function addressOf({ uid, rules }) {
  const { content, dataset } = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=scorer-rules]"));
  const page = content.split(" ").includes(rules) ? `../${rules}/` : "";
  return new URL(`${page}#${uid}/`, new URL(dataset.others ?? "", location.href)).href;
}
