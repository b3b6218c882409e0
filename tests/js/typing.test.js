import assert from "node:assert/strict";
import { test } from "node:test";

import { afterKey, negated } from "../../static/js/game/typing.js";

const typed = (keys) =>
  [...keys].reduce((text, key) => afterKey(text, { "⌫": "Backspace", C: "+100" }[key] ?? key), "");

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

test("stacks of 100 gather into one term, before or after the rest", () => {
  assert.equal(typed("CCCCC65"), "5×100+65");
  assert.equal(typed("65CC"), "65+2×100+");
  assert.equal(typed("1100C"), "1100+100+");
  assert.equal(typed("900−100C"), "900−100+100+");
  assert.equal(typed("4×CC"), "5×100+");
});
