// Fills in Django's partials, which scorekeeper/web/phone_templates.py has put in the page as data.

import { capital, formatNumber, listed, signed } from "../engine/words.js";

/**
 * @typedef {Record<string, any>} Context
 * @typedef {string | [name: string, ...given: any[]]} Part Text or a tag; a variable or a call.
 * @typedef {(context: Context) => string} Filler
 */

/** @type {(value: unknown) => string} */
const escape = (value) => String(value ?? "").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @type {(value: unknown) => boolean} */
const isTrue = (value) => Boolean(Array.isArray(value) ? value.length : value);

/** @type {Record<string, (one: any, other?: any) => unknown>} */
export const FUNCTIONS = {
  add: (one, other) => one + other,
  capfirst: capital,
  default: (value, otherwise) => (isTrue(value) ? value : otherwise),
  format_number: (value) => (typeof value === "number" ? formatNumber(value) : value),
  join: (parts, between) => parts.join(between),
  length: (value) => value.length,
  linebreaksbr: (text) => ({ html: escape(text).replace(/\r\n?|\n/g, "<br>") }),
  listed: (parts) => listed(parts),
  signed,
  slice: (items, range) => items.slice(...range.split(":").filter(Boolean)),
  and: (one, other) => isTrue(one) && isTrue(other),
  or: (one, other) => isTrue(one) || isTrue(other),
  not: (value) => !isTrue(value),
  "==": (one, other) => one === other,
  "!=": (one, other) => one !== other,
  ">": (one, other) => one > other,
  is: (one, other) => one === other,
  "is not": (one, other) => one !== other,
};

/** @type {Record<string, (...given: any[]) => Filler>} */
const TAGS = {
  say(expression) {
    const valueIn = evaluator(expression);
    return (context) => {
      const value = valueIn(context);
      return value?.html ?? escape(value);
    };
  },
  if(...branches) {
    const ready = branches.map(([test, parts]) => ({ test: evaluator(test), fill: filler(parts) }));
    return (context) => ready.find(({ test }) => isTrue(test(context)))?.fill(context) ?? "";
  },
  for(/** @type {string[]} */ names, expression, parts) {
    const [itemsIn, fill] = [evaluator(expression), filler(parts)];
    return (context) => {
      const inner = { ...context };
      let html = "";
      for (const item of itemsIn(context) ?? []) {
        names.forEach((name, index) => (inner[name] = names.length > 1 ? item[index] : item));
        html += fill(inner);
      }
      return html;
    };
  },
  with(names, parts) {
    const values = Object.keys(names).map((name) => ({ name, valueIn: evaluator(names[name]) }));
    const fill = filler(parts);
    return (context) => {
      const inner = { ...context };
      for (const { name, valueIn } of values) inner[name] = valueIn(context);
      return fill(inner);
    };
  },
};

/** @type {(expression: Part) => (context: Context) => any} */
function evaluator(expression) {
  if (typeof expression === "string") {
    const path = expression.split(".");
    return (context) => path.reduce((holder, name) => holder?.[name], context) ?? null;
  }
  const [name, ...given] = expression;
  if (name === "literal") return () => given[0];
  const [one, other] = given.map(evaluator);
  return (context) => FUNCTIONS[name](one(context), other?.(context));
}

/**
 * Reads a compiled partial once, and returns what fills it in. Values are escaped, as Django would.
 * @type {(parts: Part[]) => Filler}
 */
function filler(parts) {
  const ready = parts.map((part) => (typeof part === "string" ? () => part : TAGS[part[0]](...part.slice(1))));
  return (context) => ready.reduce((html, fill) => html + fill(context), "");
}

/** @type {(parts: Part[], context: Context) => string} */
export const fill = (parts, context) => filler(parts)(context);

/** @type {Record<string, Part[]>} */
let partials;
/** @type {Record<string, Filler>} */
const fillers = {};

/** @type {(name: string, context: Context) => string} */
export function render(name, context) {
  partials ??= JSON.parse(document.getElementById("partials")?.textContent ?? "");
  return (fillers[name] ??= filler(partials[name]))(context);
}
