// Reads a list of calls as JSON, and writes what the phone's short form and links answer to each.

import { readFileSync } from "node:fs";

import { BadLink, pack, unpack } from "../../static/js/own_rules/link.js";
import { rowsOf, withTyped } from "../../static/js/own_rules/values.js";

const { given, calls } = JSON.parse(readFileSync(0, "utf8"));
const FUNCTIONS = {
  rows: (data) => rowsOf(given.values, data),
  typed: (data, typed) => withTyped(given.values, data, typed),
  pack: (data, words) => pack(given, data, words),
  unpack: (code) => unpack(given, code),
};

function answer([name, ...sent]) {
  try {
    return FUNCTIONS[name](...sent);
  } catch (error) {
    if (error instanceof BadLink) return error.message;
    throw error;
  }
}

process.stdout.write(JSON.stringify(calls.map(answer)));
