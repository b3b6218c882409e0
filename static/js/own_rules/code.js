// A link to some rules, and its QR code.

import { encode } from "uqr";

import { html, nothing } from "../shared/html.js";
import { given } from "./given.js";
import { pack } from "./link.js";

/** @import { Rules } from "./types.d.ts" */

// As on the site's own cheat sheet: house_rules/rules_code.py.
const MODULE_MM = 0.4;

/** @type {(profile: Rules, words?: boolean) => string} */
export const linkTo = (profile, words) => new URL(`#rules=${pack(given, profile, words)}`, location.href).href;

/**
 * Draws a code that is small enough to scan from paper. Written rules stay behind if they would make it too big.
 * @param {Rules} profile
 */
export function codeOf(profile) {
  const links = [linkTo(profile), linkTo(profile, false)];
  const link = links.find(({ length }) => length <= given.most_on_paper);
  if (!link) return nothing;
  const { data, size } = encode(link, { ecc: "L", boostEcc: true, border: 4 });
  const dots = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const side = `${size * MODULE_MM}mm`;
  return html`<figure class="rules-code">
    <svg role="img" aria-label="QR code" viewBox="0 0 ${size} ${size}" width=${side} height=${side}>
      <path fill="#fff" d="M0 0h${size}v${size}H0z" />
      <path shape-rendering="crispEdges" d=${dots.join("")} />
    </svg>
    <figcaption>Scan for these rules${link === links[0] ? "" : ", less the notes"}</figcaption>
  </figure>`;
}
