// The sheets that the browser prints, for rules that no server has.

import { leftoverLabel } from "../engine/profile.js";
import { html } from "../shared/html.js";
import { codeOf } from "./code.js";
import { aboutTheTable, figures, glance, openings } from "./glance.js";

/** @import { Rules } from "./types.d.ts" */

// For a game that is played to a total.
const ROUNDS_ON_A_PAGE = 5;

/** @param {Rules} profile */
export const cheatSheet = (profile) => html`
  <header class="row spread">
    <div><h2>${profile.name}</h2><p>${aboutTheTable(profile)}</p></div>
    ${codeOf(profile)}
  </header>
  ${glance(profile)}
`;

/** @type {(said: string[], index: number) => unknown} */
const figure = ([label, text], index) => html`${index ? " · " : ""}${label}&nbsp;<b>${text}</b>`;

/** @type {(profile: Rules, sides: number) => unknown} */
export function scoreSheet(profile, sides) {
  const cells = Array.from({ length: sides }, () => html`<td></td>`);
  const [needs, isByRound] = [openings(profile), profile.opening.by_round.length > 0];
  const melded = profile.cards.table_scores || profile.cards.negative_unless ? ["Cards on the table"] : [];
  const lines = ["Books and bonuses", ...melded, `− ${leftoverLabel(profile)}`, "This round", "Total so far"];
  const round = (/** @type {number} */ index) => html`<tbody>
    ${lines.map(
      (line, row) => html`<tr>
        ${row ? "" : html`<th scope="rowgroup" rowspan=${lines.length}>
          Round ${index + 1}<br />${isByRound ? html`Open with <b>${(needs[index] ?? needs.at(-1)).text}</b>` : ""}
        </th>`}
        <th scope="row">${line}</th>${cells}
      </tr>`,
    )}
  </tbody>`;
  const bands = isByRound ? [] : [["Open with", needs.map(({ label, text }) => [label, text])]];
  const notes = /** @type {[string, string[][]][]} */ ([...bands, ...figures(profile)]);
  return html`
    <header class="row spread"><h2>${profile.name}</h2><p>${aboutTheTable(profile)}</p></header>
    <table class="blank-scores">
      <thead><tr><th scope="row" colspan="2">Names</th>${cells}</tr></thead>
      ${Array.from({ length: profile.end.rounds ?? ROUNDS_ON_A_PAGE }, (_, index) => round(index))}
    </table>
    <footer>
      ${notes.map(([title, said]) => html`<p>${title}: ${said.map(figure)}</p>`)}
    </footer>
  `;
}
