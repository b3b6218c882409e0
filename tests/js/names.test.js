import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { asOneLine, splitNames } from "../../static/js/shared/names.js";

test("names are split as the server splits them", () => {
  const cases = JSON.parse(readFileSync("tests/scorekeeper/web/name_lists.json", "utf8"));
  for (const [text, known, names] of cases) assert.deepEqual(splitNames(text, known), names);
});

test("pasted lines become a list with commas", () => {
  assert.equal(asOneLine("1. Ann Lee\r\n\r\n- Bo\tCy\n"), "Ann Lee, Bo, Cy");
});
