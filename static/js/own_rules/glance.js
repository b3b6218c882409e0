// Some rules at a glance, for the screen and the cheat sheet. The figures are the short form's rows.

import { countedKind, describeDecks } from "../engine/profile.js";
import { capital, counted, formatNumber, joined, listed } from "../engine/words.js";
import { html, nothing } from "../shared/html.js";
import { given } from "./given.js";
import { rowsOf } from "./values.js";

/** @import { Row, Rules } from "./types.d.ts" */

/** @type {Record<string, string>} */
const WORDS = {
  pair: "with a natural pair that matches the top card",
  meld: "if the top card melds at once",
  pair_or_open_meld: "with a natural pair for the top card, or onto an open meld",
  fewer: "More natural cards than wild ones",
  equal: "No more than half wild",
  half: "Two natural cards for each wild one",
  any: "Any share of wild cards",
  required: "discard your last card",
  optional: "meld or discard your last card",
  never: "meld your last card: no discard",
  black3: "a black three",
  red3: "a red three",
  wild: "a wild card",
};

/** @param {Rules} profile */
export function aboutTheTable(profile) {
  const { table, end } = profile;
  const length = end.rounds ? counted(end.rounds, "round") : `to ${formatNumber(end.target)}`;
  return `${describeDecks(profile, table.usual_players)} for ${table.usual_players} · ${length}`;
}

/**
 * Lists the openings that can come up, each under its round or its total.
 * @type {(profile: Rules) => Row["boxes"]}
 */
export function openings(profile) {
  const [{ boxes }] = rowsOf(given.values, profile).filter(({ value }) => value.name.startsWith("opening."));
  const reached = profile.opening.by_round.length ? boxes.slice(0, profile.end.rounds) : boxes;
  const over = (/** @type {string} */ text) => (profile.opening.over && /^[\d,]+$/.test(text) ? `over ${text}` : text);
  return reached.filter(({ text }) => text).map(({ label, text }) => ({ label, text: over(text) }));
}

/**
 * Says when a bonus, or the cards on the table, count for something else.
 * @type {(profile: Rules, holder?: any) => string}
 */
function terms(profile, { steps = [], negative_unless, nothing_unless, replaces_score } = {}) {
  /** @param {{ has: string, count?: number, book?: string }} condition */
  function needed({ has, count = 1, book }) {
    const kind = profile.books.find((/** @type {any} */ each) => each.key === book);
    return has === "meld" ? "a meld" : has === "book" ? countedKind(kind, count) : counted(count, "book");
  }
  const parts = [
    ...steps.map((/** @type {any} */ step) => `${formatNumber(step.points)} for ${step.count}`),
    negative_unless && `against you without ${needed(negative_unless)}`,
    nothing_unless && `nothing without ${needed(nothing_unless)}`,
    replaces_score && "the whole score",
  ];
  return joined(parts, "; ");
}

/** @type {(profile: Rules, row: Row) => string[]} */
function line(profile, { value, boxes }) {
  const bonus = value.each === "bonuses" && profile.bonuses.find((/** @type {any} */ b) => value.name.includes(`.${b.key}.`));
  const said = boxes.length > 1 ? boxes.map(({ label }) => label.replace("Round ", "")).join(", ") : "";
  const remark = bonus ? terms(profile, bonus) : said && (value.name.includes("|") ? said : "by round");
  return [remark ? `${value.label} (${remark})` : value.label, boxes.map(({ text }) => text || "0").join(", ")];
}

/**
 * Returns the figures, by the heading that each comes under.
 * @type {(profile: Rules) => Map<string, string[][]>}
 */
export function figures(profile) {
  const groups = new Map();
  for (const row of rowsOf(given.values, profile)) {
    const { name, group } = row.value;
    if (/^(end|opening|pile)\./.test(name) || !row.boxes.some(({ text }) => text)) continue;
    groups.set(group, [...(groups.get(group) ?? []), line(profile, row)]);
  }
  for (const [card, points] of Object.entries(profile.cards.caught))
    if (card !== "black3") groups.get("Cards").push([`${capital(card)} caught`, formatNumber(-points)]);
  return groups;
}

/** @param {Rules} profile */
function howToPlay(profile) {
  const { deal, pile, melds, cards, opening, going_out } = profile;
  const taken = pile.take === "all" ? "the whole discard pile" : `the top ${counted(pile.cards, "discard")}`;
  const once = pile.to_open === "no" ? ", once your side has opened," : "";
  const blockers = listed(pile.blocked_by.map((/** @type {string} */ card) => WORDS[card]), "or");
  const isTaken = pile.take !== "never";
  const mostWild = melds.most_wild === undefined ? "" : `; at most ${melds.most_wild} wild`;
  return [
    deal.draw.length > 1 ? `Draw ${deal.draw.join(", ")} cards, by round.` : `Draw ${counted(deal.draw[0], "card")}.`,
    isTaken ? `Or${once} take ${taken} ${WORDS[pile.needs]}.` : "The discard pile is never taken.",
    isTaken && blockers && `${capital(blockers)} blocks the pile.`,
    `A meld is ${melds.least_cards} or more of a rank, and ${melds.book_size} make a book.`,
    `${WORDS[melds.wild_share]}${mostWild}.`,
    opening.wilds_count === false && "Wild cards don't count toward the opening.",
    opening.whole_hand && "Laying your whole hand at once opens, whatever it comes to.",
    melds.black_threes === "whole_book" && "Black threes go down only as a whole book.",
    !cards.table_scores && "Cards on the table are not scored.",
    terms(profile, cards) && `Melded cards: ${terms(profile, cards)}.`,
    going_out.ask_partner && "Ask your partner before you go out.",
    `To go out, ${WORDS[going_out.discard]}.`,
    going_out.floating && "You may meld your last cards, with no discard, and not go out.",
    !going_out.leftovers_charged && "The side that goes out pays for no leftovers.",
  ].filter(Boolean);
}

/** @type {(title: string, lines: unknown[]) => unknown} */
const list = (title, lines) =>
  lines.length
    ? html`<section class="card"><h2>${title}</h2><ul class="needs">${lines.map((each) => html`<li>${each}</li>`)}</ul></section>`
    : nothing;

/** @param {Rules} profile */
export const glance = (profile) => html`
  <section class="card">
    <h2>Points to open${profile.opening.by_total.length ? ", by your total" : ""}</h2>
    <ul class="openings">
      ${openings(profile).map(({ label, text }) => html`<li>${label} <b class=${text.length > 7 ? "words" : ""}>${text}</b></li>`)}
    </ul>
  </section>
  <div class="glance">
    ${[...figures(profile)].map(
      ([title, lines]) => html`<section class="card">
        <h2>${title}</h2>
        <table class="lines">
          <tbody>${lines.map(([label, text]) => html`<tr><th scope="row">${label}</th><td><b>${text}</b></td></tr>`)}</tbody>
        </table>
      </section>`,
    )}
    ${list("How to play", howToPlay(profile))}
    ${list("Also at this table", profile.written.map((/** @type {any} */ rule) => rule.text))}
  </div>
`;
