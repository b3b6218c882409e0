import assert from "node:assert/strict";
import { test } from "node:test";

import { matchOf, roundTheTable, shuffled, tableOf, usualSplit } from "../../static/js/new_game/table.js";

const PARTNERS = { value: "partners", sides: 2, one_sits_out: false };
const SINGLES = { value: "singles", sides: 4, one_sits_out: false };

test("the drawn table goes clockwise and faces partners", () => {
  for (let players = 1; players <= 12; players++) {
    const chairs = [...Array(players).keys()];
    const { near, left, far, right } = roundTheTable(chairs);
    assert.deepEqual([...near, ...left, ...far, ...right], chairs);
    assert.ok([near, left, far, right].every(({ length }) => length <= 3));
    if (players % 2 === 0) assert.deepEqual([near.length, left.length], [far.length, right.length]);
  }
});

test("the match names the sides, and who sits out", () => {
  const table = tableOf([..."ABCDEFG"], { sides: 3, one_sits_out: true });
  assert.equal(matchOf(table), "A & D; B & E; C & F. G sits out, and comes in at Play again");
});

test("the usual split has sides of the rules' size, or is the first", () => {
  const usual = (size) => usualSplit([PARTNERS, SINGLES], 4, size).value;
  assert.deepEqual([1, 2, 3].map(usual), ["singles", "partners", "partners"]);
});

test("a shuffle always changes partners", () => {
  for (let turn = 0; turn < 10; turn++) {
    const order = shuffled([..."ABCD"], PARTNERS);
    assert.deepEqual([...order].sort(), [..."ABCD"]);
    assert.equal(Math.abs(order.indexOf("A") - order.indexOf("C")) % 2, 1);
  }
});
