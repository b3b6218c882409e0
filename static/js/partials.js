// Fills in Django's partials, which scorekeeper/web/phone_templates.py has put in the page as data.

import { capital, formatNumber, listed, signed } from "./engine/words.js";

/**
 * @typedef {Record<string, any>} Context
 * @typedef {string | [name: string, ...given: any[]]} Part Text or a tag; a variable or a call.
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

/** @type {Record<string, (context: Context, ...given: any[]) => string>} */
const TAGS = {
  say(context, expression) {
    const value = valueOf(expression, context);
    return value?.html ?? escape(value);
  },
  if: (context, ...branches) =>
    fill(branches.find(([test]) => isTrue(valueOf(test, context)))?.[1] ?? [], context),
  for(context, /** @type {string[]} */ names, expression, parts) {
    /** @type {any[]} */
    const items = valueOf(expression, context) ?? [];
    const filled = items.map((item) => {
      const values = names.map((name, index) => [name, names.length > 1 ? item[index] : item]);
      return fill(parts, within(context, values));
    });
    return filled.join("");
  },
  with(context, names, parts) {
    const values = Object.keys(names).map((name) => [name, valueOf(names[name], context)]);
    return fill(parts, within(context, values));
  },
};

/** @type {(context: Context, values: any[][]) => Context} */
const within = (context, values) => Object.assign(Object.create(context), Object.fromEntries(values));

/** @type {(expression: Part, context: Context) => any} */
function valueOf(expression, context) {
  if (typeof expression === "string")
    return expression.split(".").reduce((holder, name) => holder?.[name], context) ?? null;
  const [name, ...given] = expression;
  if (name === "literal") return given[0];
  const [one, other] = given.map((each) => valueOf(each, context));
  return FUNCTIONS[name](one, other);
}

/**
 * Returns a compiled partial's HTML. Values are escaped, as Django would.
 * @type {(parts: Part[], context: Context) => string}
 */
export const fill = (parts, context) =>
  parts
    .map((part) => (typeof part === "string" ? part : TAGS[part[0]](context, ...part.slice(1))))
    .join("");

/** @type {Record<string, Part[]>} */
let partials;

/** @type {(name: string, context: Context) => string} */
export function render(name, context) {
  partials ??= JSON.parse(document.getElementById("partials")?.textContent ?? "");
  return fill(partials[name], context);
}
