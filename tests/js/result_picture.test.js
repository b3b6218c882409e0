import assert from "node:assert/strict";
import { test } from "node:test";

import { wrap } from "../../static/js/game/result_picture.js";

const fits = (line) => line.length <= 10;

test("a name wraps at its spaces, and never inside a word", () => {
  assert.deepEqual(wrap("Mary Ellen & Christopher win", fits), [
    "Mary Ellen",
    "&",
    "Christopher",
    "win",
  ]);
});

test("an empty text takes no line", () => assert.deepEqual(wrap("", fits), []));
