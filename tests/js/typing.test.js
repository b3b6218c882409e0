import assert from "node:assert/strict";
import { test } from "node:test";

import { afterKey, negated } from "../../static/js/game/typing.js";

const typed = (keys) =>
  [...keys].reduce((text, key) => afterKey(text, key === "⌫" ? "Backspace" : key), "");

test("keys build a sum", () => {
  assert.equal(typed("7×10+2×50−5"), "7×10+2×50−5");
  assert.equal(typed("486⌫5"), "485");
  assert.equal(typed("⌫⌫5"), "5");
});

test("a second sign corrects the first", () => {
  assert.equal(typed("350++135"), "350+135");
  assert.equal(typed("7+×10"), "7×10");
  assert.equal(afterKey("350 - ", "+"), "350+");
});

test("only a minus starts a sum", () => {
  assert.equal(typed("+×5"), "5");
  assert.equal(typed("−745"), "−745");
  assert.equal(typed("−+745"), "745");
});

test("Backspace takes a selection and nothing more", () => {
  assert.equal(afterKey("350+", "Backspace", true), "350+");
});

test("changing the sign changes every term's", () => {
  assert.equal(negated("100+2×10"), "−100−2×10");
  assert.equal(negated("-100+20"), "100−20");
  assert.equal(negated(""), "−");
});
