// The bar under the cards. The focus rests on "#act": the main button or, with none, the words.

import { keyed } from "lit-html/directives/keyed.js";

import { html, nothing } from "../shared/html.js";
import { state } from "./state.js";

/** @import { Button } from "./types.js" */

export function bar() {
  const { about_seat: seat, likely } = state.screen;
  const { question, note, spoken, others = [], text, main } = state.bar;
  const hint = html`<button id="hint" name="hint" value="on" aria-keyshortcuts="H">Hint</button>`;
  const words = html`<p id=${main ? nothing : "act"} tabindex="-1" ?data-say=${likely}>${text}</p>`;
  return html`
    ${seat ? html`<p class="note row spread"><span data-say>${seat.text}</span>${button(seat.main)}</p>` : nothing}
    <div id="choices" class=${state.isStale ? "is-stale" : ""}>
      ${question ? html`<p class="note question">${question}</p>` : nothing}
      ${note ? html`<p class="note" data-say>${note} <span class="unseen">${spoken}</span></p>` : nothing}
      ${others.length ? html`<div class="buttons lesser">${others.map((each) => button(each))}</div>` : nothing}
      <div class="buttons">${likely ? hint : nothing}${text || !main ? words : nothing}${button(main, true)}</div>
    </div>`;
}

/** @type {(button: Button | undefined, isMain?: boolean) => unknown} */
function button(each, isMain = false) {
  if (!each) return nothing;
  const [id, colour] = [isMain ? "act" : nothing, isMain && !each.is_quiet ? "gold" : ""];
  if (each.href) return html`<a id=${id} class="button ${colour}" href=${each.href}>${each.label}</a>`;
  // A button that does something else is a new element, which is how double_tap.js knows to guard it.
  return keyed(JSON.stringify(each), html`<button id=${id} class=${colour} name=${each.name ?? nothing}
    value=${each.value ?? nothing} formaction=${each.posts ?? nothing} data-asks=${each.asks || nothing}>${each.label}</button>`);
}
