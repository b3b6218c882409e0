import assert from "node:assert/strict";
import { test } from "node:test";

import { asWritten, openedList, unlistedBooks, valuesWith, whatItReplaces } from "../../static/js/counter/form_link.js";
import { changeKeys, padKeys, withoutChosen } from "../../static/js/counter/keys.js";
import { kindOfMeld } from "../../static/js/counter/list.js";
import { tallyMelds } from "../../static/js/engine/index.js";
import { readTally } from "../../static/js/engine/tally_form.js";

const kind = (key, more) => ({ key, name: `${key} book`, plural: "", points: 100, ...more });
const worth = (points, cards) => cards.split(" ").map((card) => [card, points]);
const laid = [...worth(5, "4 5 6 7 black3"), ...worth(10, "8 9 10 J Q K"), ...worth(20, "A 2"), ["joker", 50]];
const RULES = {
  table: {},
  deal: { foot: 11 },
  cards: { laid: Object.fromEntries(laid), caught: {} },
  books: [kind("clean", { made_of: "clean" }), kind("dirty", { made_of: "dirty" })],
  bonuses: [kind("red_three"), kind("red_three_caught")],
  melds: { book_size: 7, black_threes: "never" },
};

/** A counter that is open on a form. */
function counterOn(form, { profile = RULES, kept = null, lot = "melded" } = {}) {
  const counter = { values: { kind: "itemised", ...form } };
  counter.list = openedList(profile, kept, lot, counter.values);
  counter.show = (list) => {
    counter.values = valuesWith(profile, list, counter.values);
    counter.list = asWritten(list, counter.values);
    return counter;
  };
  counter.tap = (...names) => {
    for (const name of names) {
      const groups = [...changeKeys(profile, counter.list), padKeys(profile, counter.list)];
      counter.show(groups.flatMap(({ keys }) => keys).find((key) => (key.name ?? key.label) === name).next);
    }
    return counter;
  };
  counter.tally = () => readTally(profile, counter.values).tally;
  return counter;
}

test("a list replaces what was typed, says so, and gives it back when emptied", () => {
  const counter = counterOn({ melded: "485", "books.dirty": "3" }).tap("Kings");
  assert.deepEqual(counter.tally(), { books: { clean: 1 }, melded: { "8-K": 7 } });
  const said = whatItReplaces(RULES, counter.list, counter.values);
  assert.equal(said, "This list replaces 3 dirty books and 485 in cards.");
  assert.deepEqual(counter.show(withoutChosen(counter.list)).tally(), { books: { dirty: 3 }, melded: 485 });
});

test("loose cards leave the books that were called", () => {
  const counter = counterOn({ "books.clean.more": "6" }).tap("More", "Loose cards", "King", "5", "+10");
  assert.deepEqual(counter.tally(), { books: { clean: 6 }, melded: { "8-K": 15 } });
});

test("a count goes on from a plus, and only once", () => {
  const first = counterOn({ melded: "350+" }).tap("Kings", "3");
  assert.equal(first.values.melded, "350+30");
  const again = counterOn({ ...first.values, melded: "350+30+5+" }, { kept: first.list }).tap("Aces", "3");
  assert.equal(again.values.melded, "350+30+5+60");
});

test("a plus after the list's own count carries the list on, books and all", () => {
  const first = counterOn({ melded: "" }).tap("Kings", "Queens");
  const again = counterOn({ ...first.values, melded: "140+" }, { kept: first.list }).tap("4s");
  assert.deepEqual(again.tally(), { books: { clean: 3 }, melded: { "8-K": 14, "4-7,black3": 7 } });
});

test("a book that is tapped on the form leaves the sum that the list goes on from", () => {
  const first = counterOn({ melded: "350+" }).tap("Kings", "3");
  const again = counterOn({ ...first.values, "books.dirty": "2" }, { kept: first.list }).tap("Aces", "3");
  assert.deepEqual(again.tally(), { books: { dirty: 2 }, melded: 440 });
});

test("it says so where the form's books are scored beside the list's", () => {
  const counter = counterOn({ "books.dirty": "2" }).tap("Kings", "One");
  const said = () => unlistedBooks(RULES, counter.list, counter.values);
  assert.equal(said(), "");
  assert.deepEqual(counter.tap("More", "Loose cards", "Ace").tally().books, { dirty: 2 });
  assert.equal(said(), "Also counted, from the form: 1 dirty book.");
});

test("counting leftovers leaves the table's cards, and the red threes on the form", () => {
  const form = { melded: "485", "books.clean": "2", "bonuses.red_three": "2", "bonuses.red_three_caught": "1" };
  assert.deepEqual(counterOn(form, { lot: "leftover" }).tap("Red three", "Joker").tally(), {
    books: { clean: 2 },
    bonuses: { red_three: 2, red_three_caught: 2 },
    melded: 485,
    leftover: { joker: 1 },
  });
});

test("saved leftovers, and a count from release 1.1.0, are taken up", () => {
  const form = { leftover: "30", "leftover.cards": '[["8-K", 3, 10, "8 to king"]]' };
  assert.deepEqual(counterOn(form, { lot: "leftover" }).tap("Queen").tally(), { leftover: { "8-K": 4 } });
  const kept = { name: "melded", rows: [["joker", 5, 50, "Jokers"], ["4-7", 0, 5, "4 to 7"]] };
  assert.deepEqual(counterOn({}, { kept }).tap("Kings", "3").tally(), { melded: { joker: 5, "8-K": 3 } });
});

test("it asks where the cards don't tell the kind", () => {
  const isAsking = (profile, counter) => kindOfMeld(profile, counter.list.melds[0]).isOpen;
  const twins = { ...RULES, books: [...RULES.books, kind("red", { made_of: "clean" })] };
  const counter = counterOn({}, { profile: twins }).tap("Kings");
  assert.ok(isAsking(twins, counter));
  assert.deepEqual(counter.tap("Red book").tally().books, { red: 1 });
  assert.deepEqual(counter.tap("One").tally().books, { dirty: 1 });

  const wild = counterOn({}).tap("More", "Wild cards");
  assert.ok(isAsking(RULES, wild));
  assert.deepEqual(wild.tap("None").tally(), { melded: { "A,2": 7 } });
  assert.ok(!isAsking(RULES, wild));
});

test("a family's own kind is offered beside the one that the cards make", () => {
  const profile = { ...RULES, books: [...RULES.books, kind("grand", { made_of: "other" })] };
  const counter = counterOn({}, { profile }).tap("Kings");
  assert.deepEqual(counter.tally().books, { clean: 1 });
  assert.deepEqual(counter.tap("Grand book").tally().books, { grand: 1 });
});

test("decks with no jokers have no key for one", () => {
  const profile = { ...RULES, table: { jokers_per_deck: 0 } };
  const { list } = counterOn({}, { profile }).tap("Kings");
  assert.doesNotMatch(changeKeys(profile, list).map(({ title }) => title).join(), /joker/i);
  assert.ok(!padKeys(profile, { ...list, lot: "leftover" }).keys.some(({ card }) => card === "joker"));
});

test("tallyMelds refuses what is no card", () => {
  assert.throws(() => tallyMelds(RULES, [["K", "11"]]), /“11” is not a card/);
});
