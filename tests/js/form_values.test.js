import assert from "node:assert/strict";
import { test } from "node:test";

import { readValues, writeValues } from "../../static/js/form_values.js";

const form = () => [
  { type: "text", name: "melded", value: "350+135" },
  { type: "radio", name: "books.clean", value: "1", checked: false },
  { type: "radio", name: "books.clean", value: "2", checked: true },
  { type: "checkbox", name: "went_out", value: "on", checked: false },
  { type: "text", name: "players", value: "Ann" },
  { type: "text", name: "players", value: "Bo" },
];

test("only ticked choices are read, and a repeated name keeps its order", () => {
  assert.deepEqual(readValues(form()), {
    melded: ["350+135"],
    "books.clean": ["2"],
    players: ["Ann", "Bo"],
  });
});

test("writing empties every field that it has no value for", () => {
  const fields = form();
  writeValues(fields, { went_out: "on", players: ["Cy"] });
  assert.deepEqual(readValues(fields), { melded: [""], went_out: ["on"], players: ["Cy", ""] });
});
