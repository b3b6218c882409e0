import assert from "node:assert/strict";
import { test } from "node:test";

import { ESLint } from "eslint";

const eslint = new ESLint();

async function brokenRules(code, filePath) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId ?? "syntax");
}

const SCRIPT = "static/js/new.js";
const STYLE = "static/css/new.css";
const TOO_NEW = [
  [SCRIPT, "export const word = /(?<=a)b/;", "es-x/no-regexp-lookbehind-assertions"],
  [SCRIPT, "export const letter = /[\\p{L}--a]/v;", "es-x/no-regexp-v-flag"],
  [SCRIPT, "export class Pile { static { Pile.size = 0; } }", "es-x/no-class-static-block"],
  [SCRIPT, "export const sorted = (cards) => cards.toSorted();", "no-restricted-properties"],
  [SCRIPT, "Object.groupBy([], String);", "es-x/no-object-groupby"],
  [SCRIPT, "export const send = (form) => form.requestSubmit();", "no-restricted-properties"],
  [SCRIPT, "document.body.inert = true;", "no-restricted-properties"],
  [SCRIPT, "AbortSignal.timeout(1);", "no-restricted-properties"],
  [SCRIPT, "new OffscreenCanvas(1, 1);", "compat/compat"],
  ["static/js/shared/old_browsers.js", "window.onload = () => 1;", "syntax"],
  [STYLE, "a { color: color-mix(in srgb, red, blue); }", "css/use-baseline"],
  [STYLE, "a { & b { color: red; } }", "css/use-baseline"],
  [STYLE, "@container (min-width: 1px) { a { color: red; } }", "css/use-baseline"],
];

for (const [path, code, rule] of TOO_NEW) {
  test(`the linter refuses ${code}`, async () => assert.ok((await brokenRules(code, path)).includes(rule)));
}

test("the linter passes what iOS 15.4 brought", async () => {
  const code = "export const last = (game) => structuredClone(game.rounds.at(-1)?.side);";
  assert.deepEqual(await brokenRules(code, SCRIPT), []);
  assert.deepEqual(await brokenRules("a:has(:focus-visible) { height: 100dvh; }", STYLE), []);
});
