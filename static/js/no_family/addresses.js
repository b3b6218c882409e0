// Where a game on this phone is played: on the page for its rules.

const meta = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=scorer-rules]"));
const others = new URL(meta.dataset.others ?? "", location.href);

/** @param {{ uid: string, rules: string }} game */
export function addressOf({ uid, rules }) {
  const page = meta.content.split(" ").includes(rules) ? `../${rules}/` : "";
  return new URL(`${page}#${uid}/`, others).href;
}
