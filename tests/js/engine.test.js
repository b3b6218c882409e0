// Answers worked out from the rules. tests/twin/ holds the rest equal to the server's engine.

import assert from "node:assert/strict";
import { test } from "node:test";

import { scoreGame } from "../../static/js/engine/index.js";
import { score } from "../../static/js/engine/scoring.js";
import { readTally } from "../../static/js/engine/tally_form.js";
import { formatNumber, signed } from "../../static/js/engine/words.js";

const kind = (key, name, points) => ({ key, name, plural: "", points, steps: [] });
const rules = {
  deal: { foot: 11 },
  cards: { laid: { K: 10, joker: 50 }, caught: {}, table_scores: true },
  books: [kind("clean", "clean book", 500), kind("dirty", "dirty book", 300)],
  bonuses: [kind("cut", "exact cut", 100)],
  opening: { by_round: [50, 90], by_total: [] },
  going_out: { points: [100], leftovers_charged: true },
  end: { rounds: 2, ties: "share" },
};
const sides = [{ players: ["Ann"] }, { players: ["Bo"] }];
const totals = (...points) => points.map((total) => ({ total }));

test("a form's boxes become a score, line by line", () => {
  const typed = { "books.clean": "2", "books.dirty": "1", melded: "350+135", leftover: "−35" };
  const { lines, total } = score(rules, readTally(rules, { ...typed, went_out: "on" }).tally);
  assert.deepEqual(
    lines.map(({ label, points }) => `${label} ${signed(points)}`),
    [
      "2 clean books +1,000",
      "1 dirty book +300",
      "Went out +100",
      "Cards on the table +485",
      "Left in hand and foot −35",
    ],
  );
  assert.equal(total, 1850);
});

test("a game goes on to its last round, and a play-off settles a tie", () => {
  assert.deepEqual(scoreGame({ rules, sides }).next_opening, [50, 50]);
  const rounds = [totals(300, 100), totals(100, 300)];
  assert.deepEqual(scoreGame({ rules, sides, rounds }).winners, [0, 1]);
  assert.deepEqual(scoreGame({ rules, sides, rounds: [...rounds, totals(0, 5)], play_off_from: 3 }), {
    rounds: [
      [300, 100],
      [100, 300],
      [0, 5],
    ],
    totals: [400, 405],
    next_opening: null,
    finished: true,
    winners: [1],
  });
});

test("a file may have nulls, and numbers as text", () => {
  const tally = { books: { clean: "2" }, melded: "1,050", leftover: { K: 2 }, total: null };
  assert.deepEqual(scoreGame({ rules, sides, rounds: [[tally, null]] }).rounds, [[2030, null]]);
});

test("nothing is written as minus nothing", () => {
  assert.deepEqual([-0, -1234567, 999].map(formatNumber), ["0", "−1,234,567", "999"]);
});
