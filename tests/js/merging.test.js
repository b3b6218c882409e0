import assert from "node:assert/strict";
import { test } from "node:test";

import { withNewBonuses } from "../../static/js/game/merging.js";

const cut = { kind: "itemised", "bonuses.exact_cut": "1", version: 1 };
const typed = { melded: "70", "bonuses.exact_cut": "0", version: "0" };

test("a draft takes a cut that was recorded since, even one of release 1.0.0's", () => {
  for (const draft of [{ values: typed, base: { version: 0 } }, { values: typed }]) {
    const { values } = withNewBonuses(draft, cut);
    assert.deepEqual(values, { melded: "70", "bonuses.exact_cut": "1", version: 1 });
  }
});

test("any other change, or a different count, is left to be asked about", () => {
  const draft = { values: typed, base: { version: 0 } };
  assert.equal(withNewBonuses(draft, { ...cut, "books.clean": "2" }), draft);
  const two = { ...draft, values: { ...typed, "bonuses.exact_cut": "2" } };
  assert.equal(withNewBonuses(two, cut), two);
});

test("a draft whose start is unknown is left alone", () => {
  const draft = { values: { ...typed, version: "3" } };
  assert.equal(withNewBonuses(draft, { ...cut, version: 4 }), draft);
});
