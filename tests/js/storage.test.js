import assert from "node:assert/strict";
import { test } from "node:test";

import { onPhone } from "../../static/js/storage.js";

test("what is written is read back", () => {
  const items = new Map();
  globalThis.window = {
    localStorage: { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) },
  };
  assert.equal(onPhone.write("score", { total: -745 }), true);
  assert.deepEqual(onPhone.read("score"), { total: -745 });
});

test("a write that is refused fails, and is read from memory until it is removed", () => {
  globalThis.window = {
    get localStorage() {
      throw new Error("Refused");
    },
  };
  assert.equal(onPhone.write("score", 1), false);
  assert.equal(onPhone.write("score", 2), false);
  assert.equal(onPhone.read("score"), 2);
  assert.deepEqual([onPhone.keys(), onPhone.unstoredKeys()], [["score"], ["score"]]);
  onPhone.remove("score");
  assert.equal(onPhone.read("score"), null);
  assert.deepEqual(onPhone.keys(), []);
});
