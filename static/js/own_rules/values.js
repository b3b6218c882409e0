// Reads and changes a profile's main values, as the text in a form's boxes. The twin of rules/main_values/rows.py.

import { many, roleOf } from "../engine/profile.js";
import { Unreadable, readPiles } from "../engine/sums.js";
import { capital, formatNumber } from "../engine/words.js";

/** @import { Row, Rules, Value } from "./types.d.ts" */
/** @typedef {{ holder: any, step: string | number, label: string }} Place Where one number is kept. */

const MAX_ROUNDS = 10;
const ALLOWED_BY = { wild: "all_wild", straight: "straights" };

/** @type {(table: Value[], data: Rules) => Row[]} */
export const rowsOf = (table, data) =>
  table
    .flatMap((value) => (value.each ? forEachKind(data, value) : [value]))
    .filter((value) => !value.only_if_used || places(data, value.name).some(heldAt))
    .map((value) => ({ value, boxes: boxesOf(data, value) }));

/**
 * Returns the rules with what was typed in each row, and a message for each row that is wrong.
 * @type {(table: Value[], data: Rules, typed: Record<string, string[]>) => [Rules, Record<string, string>]}
 */
export function withTyped(table, data, typed) {
  const changed = structuredClone(data);
  /** @type {Record<string, string>} */
  const messages = {};
  for (const row of rowsOf(table, data)) {
    const { name, blank } = row.value;
    const texts = (typed[name] ?? []).map((text) => text.trim());
    if (texts.length !== row.boxes.length || (name === "end.target" && changed.end.rounds)) continue;
    if (row.boxes.every(({ text }, index) => text === texts[index]) && (texts[0] || blank)) continue;
    try {
      write(changed, row, texts);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      messages[name] = error.message;
    }
  }
  followKinds(changed, data);
  return [changed, messages];
}

/** @type {(data: Rules, value: Value) => Value[]} */
function forEachKind(data, value) {
  /** @type {any[]} */
  const kinds = data[value.each];
  const lacking = value.offers.filter((offer) => !kinds.some((kind) => isLike(kind, offer)));
  return [...kinds, ...lacking].map((kind) => {
    const isPlain = ["clean", "dirty"].includes(kind.made_of) && !kind.rank;
    const label = capital(value.label.replace(/{(\w+)}/, (_, word) => (word === "name" ? kind.name : many(kind))));
    const offers = lacking.includes(kind) ? [kind] : [];
    const one = { ...value, name: value.name.replace("{key}", kind.key), label, offers };
    if (value.offers.length) return { ...one, blank: isPlain ? "" : "none", costs: kind.points < 0 };
    return { ...one, blank: "0", only_if_used: !isPlain };
  });
}

/** @type {(kind: any, offer: any) => boolean} */
function isLike(kind, offer) {
  if (kind.key === offer.key) return true;
  const trait = ["rank", "made_of"].find((name) => name in offer);
  return trait ? kind[trait] === offer[trait] : Boolean(kind.counts) && kind.counts === roleOf(offer);
}

/** @type {(holder: any, name: string, label?: string) => Place[]} */
function places(holder, name, label = "") {
  const [first, ...more] = name.split(".");
  const rest = more.join(".");
  if (Array.isArray(holder)) {
    if (first === "*") return holder.flatMap((each, index) => places(each, rest, labelOf(index, each)));
    return holder.filter(({ key }) => key === first).flatMap((kind) => places(kind, rest));
  }
  if (rest) return places(holder[first], rest, label);
  const items = holder[first];
  if (Array.isArray(items)) return items.map((_, step) => ({ holder: items, step, label: labelOf(step) }));
  return first.split("|").map((step) => ({ holder, step, label: label || step }));
}

/** @type {(place: Place) => any} */
const heldAt = ({ holder, step }) => holder[step] ?? null;

/** @type {(index: number, item?: any) => string} */
function labelOf(index, item) {
  if (item?.need === undefined) return `Round ${index + 1}`;
  return index ? `From ${formatNumber(item.total)}` : "Lowest";
}

/** @type {(data: Rules, value: Value) => Row["boxes"]} */
function boxesOf(data, value) {
  const chosen = value.choices.find(({ settings }) =>
    Object.entries(settings).every(([name, held]) => heldAt(places(data, name)[0]) === held),
  );
  if (chosen) return [{ label: "", text: chosen.value }];
  let found = places(data, value.name);
  if (value.otherwise && heldAt(found[0]) === null) found = places(data, value.otherwise);
  const boxes = found.map((place) => ({ label: place.label, text: textOf(heldAt(place), value) }));
  if (value.every_round) return Array.from({ length: MAX_ROUNDS }, (_, n) => boxes[n] ?? { label: labelOf(n), text: "" });
  const areAlike = value.name.includes("|") && boxes.every(({ text }) => text === boxes[0].text);
  return boxes.length < 2 || areAlike ? [{ label: "", text: boxes[0]?.text ?? "" }] : boxes;
}

/** @type {(held: number | string | null, value: Value) => string} */
const textOf = (held, { costs }) =>
  typeof held === "number" ? formatNumber(costs ? -Math.abs(held) : held) : (held ?? "");

/** @type {(data: Rules, row: Row, texts: string[]) => void} */
function write(data, { value, boxes }, texts) {
  if (value.choices.length) {
    const chosen = value.choices.find((choice) => choice.value === texts[0]);
    if (!chosen) throw new Unreadable("Choose one.");
    for (const [name, setting] of Object.entries(chosen.settings)) put(places(data, name)[0], setting);
  } else if (value.every_round) {
    writeRounds(places(data, value.name)[0].holder, value, texts);
  } else if (value.blank === "none") {
    writeKind(data, value, numberIn(texts[0], value));
  } else {
    places(data, value.name).forEach((place, index) => {
      const box = Math.min(index, texts.length - 1);
      if (texts[box] && texts[box] === boxes[box].text) return;
      const number = numberIn(texts[box], value);
      put(place, value.blank ? number || null : number);
    });
  }
}

/**
 * Fills in a list by round. A blank is as the round before, and words stay as they were.
 * @type {(rounds: unknown[], value: Value, texts: string[]) => void}
 */
function writeRounds(rounds, value, texts) {
  /** @type {unknown[]} */
  const filled = [];
  const last = Math.max(0, texts.map(Boolean).lastIndexOf(true));
  for (const text of texts.slice(0, last + 1)) {
    if (rounds.includes(text)) filled.push(text);
    else filled.push(filled.length && !text ? filled.at(-1) : numberIn(text, value));
  }
  rounds.splice(0, rounds.length, ...filled);
}

/** @type {(data: Rules, value: Value, number: number) => void} */
function writeKind(data, value, number) {
  /** @type {any[]} */
  const kinds = data[value.each];
  kinds.push(...structuredClone(value.offers));
  const index = kinds.findIndex(({ key }) => key === value.name.split(".")[1]);
  if (number) kinds[index].points = value.costs ? -number : number;
  else kinds.splice(index, 1);
}

/** @type {(place: Place, setting: unknown) => void} */
function put({ holder, step }, setting) {
  if (setting === null) delete holder[step];
  else holder[step] = setting;
}

/** @type {(text: string, value: Value) => number} */
function numberIn(text, { blank, costs, least, most }) {
  if (!text && !blank) throw new Unreadable("Fill this in.");
  const number = costs ? Math.abs(readPiles(text || "0")) : readPiles(text || "0");
  if (number < least || number > most) throw new Unreadable(`Type a number from ${least} to ${formatNumber(most)}.`);
  return number;
}

/**
 * Brings the rules of play into line with the books and bonuses that came or went.
 * @type {(data: Rules, before: Rules) => void}
 */
function followKinds(data, before) {
  /** @type {(kinds: any[], name: string, value: string) => boolean} */
  const any = (kinds, name, value) => kinds.some((kind) => kind[name] === value);
  for (const [madeOf, setting] of Object.entries(ALLOWED_BY)) {
    const has = any(data.books, "made_of", madeOf);
    if (has !== any(before.books, "made_of", madeOf)) data.melds[setting] = has;
  }
  for (const quota of data.going_out.quota)
    quota.books = Object.fromEntries(Object.entries(quota.books).filter(([key]) => any(data.books, "key", key)));
  if (any(data.bonuses, "key", "red_three") && !any(before.bonuses, "key", "red_three")) data.melds.red_threes = false;
}
