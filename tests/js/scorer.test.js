import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import { LoadedGame } from "../../static/js/engine/loaded_game.js";
import { joinOldCopies } from "../../static/js/store/joining.js";
import { copyAt, rematchUid, storeCopy } from "../../static/js/store/records.js";
import { withEarlier } from "../../static/js/store/versions.js";
import { UNSENT_KEY } from "../../static/js/outbox/save_unsent.js";
import { addGames } from "../../static/js/no_family/add_games.js";
import { currentGames, eraseLongRemoved, everyGame, removeGame } from "../../static/js/no_family/games.js";
import { WrongFile, gamesInText } from "../../static/js/no_family/read_file.js";
import { addUnsent } from "../../static/js/no_family/read_unsent.js";
import { winsByPlayer } from "../../static/js/no_family/results.js";
import { gamesAsText } from "../../static/js/no_family/write_file.js";
import { onPhone } from "../../static/js/storage.js";

const TEXT = readFileSync(new URL("../scorekeeper/on_phone/phone-games-1.json", import.meta.url), "utf8");
const LATER = "2026-07-06T10:00:00.000Z";
let room;

beforeEach(() => {
  room = Infinity;
  const methods = {
    getItem: (key) => localStorage[key] ?? null,
    removeItem: (key) => delete localStorage[key],
    setItem(key, text) {
      if (Object.keys(localStorage).length >= room) throw new Error("Full");
      localStorage[key] = text;
    },
  };
  Object.defineProperty(globalThis, "localStorage", { value: Object.create(methods), configurable: true });
  globalThis.window = globalThis;
});

function edited(edit) {
  const file = JSON.parse(TEXT);
  edit(file, file.games[1]);
  return JSON.stringify(file);
}

const open = (text, offered = []) => addGames(gamesInText(text), offered).message;
const totals = () => currentGames().map(({ game }) => new LoadedGame(game).scoreboard.totals);

test("a file is opened once, and saved again as it was", () => {
  assert.equal(open(`\ufeff${TEXT}`), "Added 2 games.");
  assert.equal(open(TEXT), "This phone has 2 games already.");
  assert.deepEqual(totals(), [[300, 0], [2330, 1755]]);
  assert.deepEqual(JSON.parse(gamesAsText(currentGames().reverse())), JSON.parse(TEXT));
});

test("a file's rules are known again, whatever the order of their keys", () => {
  const profile = Object.fromEntries(Object.entries(JSON.parse(TEXT).rules[0]).reverse());
  open(TEXT, [{ digest: "usual", profile }]);
  assert.deepEqual(currentGames().map(({ game }) => game.rules), ["usual", "usual"]);
});

test("a later copy brings a game up to date, and no other changes it", () => {
  const scoredOn = (total, updated_at) =>
    edited((_, game) => {
      game.entries.push({ ...game.entries[0], side: 1, counted: { total } });
      game.updated_at = updated_at;
    });
  open(TEXT);
  assert.match(open(scoredOn(50, LATER)), /^Brought 1 game up to date/);
  assert.equal(open(TEXT), "This phone has 2 games already.");
  assert.match(open(scoredOn(70, "2027-01-01T00:00:00Z")), /In 1 game, the file has other scores/);
  assert.deepEqual(totals()[0], [300, 50]);
});

test("a score that was cleared by hand is not taken for one that the early end left out", () => {
  open(TEXT);
  const { key, game: ended, ...copy } = currentGames()[1];
  const [slot] = Object.keys(ended.entries);
  const game = { ...ended, entries: { ...ended.entries, [slot]: { version: 9, tally: null } } };
  storeCopy(key, { ...copy, game: withEarlier(game, ended) });
  const { entries, earlier } = gamesInText(gamesAsText([currentGames()[1]]))[0].game;
  const leftOut = (all) => Object.keys(all).filter((each) => all[each].left_out);
  assert.deepEqual(leftOut(entries), leftOut(ended.entries));
  assert.deepEqual(earlier[slot][0].tally, ended.entries[slot].tally);
});

test("a file brings back a deleted game, but not one that has moved", () => {
  open(TEXT);
  const [deleted, moved] = currentGames();
  removeGame(deleted.key);
  removeGame(moved.key, { family: "The Lees", url: "/games/1/" });
  assert.equal(open(TEXT), "Added 1 game. Left out 1 game that had moved into a family.");
  assert.deepEqual(totals(), [[300, 0]]);
});

test("only what was removed over 30 days ago is erased", (t) => {
  open(TEXT);
  removeGame(currentGames()[0].key);
  const now = Date.now();
  for (const [days, left] of [[29, 2], [31, 1], [999, 1]]) {
    t.mock.method(Date, "now", () => now + days * 86_400_000);
    eraseLongRemoved();
    assert.equal(everyGame().length, left);
  }
});

test("full storage is said, and leaves no game that only seems kept", () => {
  room = 2;
  assert.match(open(TEXT), /^Added 1 game\. There was no room for 1 game/);
  assert.deepEqual(totals(), [[2330, 1755]]);
  assert.deepEqual(onPhone.unstoredKeys(), []);
});

test("a later copy that there is no room for leaves the game as it was", () => {
  open(TEXT);
  room = 0;
  const later = edited((_, game) => game.entries.push({ ...game.entries[0], side: 1, counted: { total: 50 } }));
  assert.match(open(later), /There was no room for 1 game/);
  assert.deepEqual([totals()[0], onPhone.unstoredKeys()], [[300, 0], []]);
});

const RELEASED = JSON.parse(readFileSync(new URL("../releases/1.1.0/phone_storage.json", import.meta.url), "utf8"));
const UNDER_WAY = "2f436870-2cb2-484e-9465-e01fa1b3f548";
const [KEY, OLD_KEY] = [`scorer/game-${UNDER_WAY}`, `scorer/game/${UNDER_WAY}`];
const scored = (game, slot, total) => ({ ...game, entries: { ...game.entries, [slot]: { version: 1, tally: { total } } } });
const scoreOn = (slot, total) => storeCopy(KEY, { ...copyAt(KEY), game: scored(copyAt(KEY).game, slot, total) });

test("release 1.1.0's games stay where its open tab has them, until one is changed", () => {
  Object.assign(localStorage, RELEASED);
  joinOldCopies();
  assert.deepEqual(totals(), [[70, 5], [1000, 800]]);
  assert.equal(rematchUid(currentGames()[1].key), UNDER_WAY);
  assert.deepEqual({ ...localStorage }, RELEASED);
  scoreOn("2/1", 30);
  assert.deepEqual([totals(), localStorage[OLD_KEY]], [[[100, 5], [1000, 800]], undefined]);
});

test("with storage full, such a game keeps its old place until the new one holds it", () => {
  Object.assign(localStorage, RELEASED);
  room = 0;
  assert.equal(scoreOn("2/1", 30), false);
  assert.deepEqual([totals()[0], { ...localStorage }], [[100, 5], RELEASED]);
  room = Infinity;
  // As storage_trouble.js does. It leaves both, like a change of place that was cut off.
  onPhone.write(`${KEY}/record`, onPhone.read(`${KEY}/record`));
  joinOldCopies();
  assert.deepEqual([totals(), localStorage[OLD_KEY]], [[[100, 5], [1000, 800]], undefined]);
});

for (const [slot, expected] of [["2/2", [[130, 12]]], ["2/1", [[130, 5], [77, 5]]]]) {
  test(`what its tab then scores in ${slot} is kept too`, () => {
    Object.assign(localStorage, RELEASED);
    scoreOn("2/1", 30);
    localStorage[OLD_KEY] = JSON.stringify(scored(JSON.parse(RELEASED[OLD_KEY]), slot, 7));
    scoreOn("3/1", 30);
    joinOldCopies();
    assert.deepEqual(totals().slice(0, -1).sort(), expected);
  });
}

test("a wrong file is refused by its cause", () => {
  const wrong = [
    ["", /not a file of games/],
    ["Ann,Bo\n1,2", /not a file of games/],
    ["null", /not a file of games/],
    [TEXT.slice(0, 900), /cut short/],
    ['{"kind": "handfoot family"}', /whole family's export/],
    [edited((file) => (file.format = 2)), /later version/],
    [edited((file) => (file.games = {})), /“games”/],
    [edited((file) => (file.rules[0] = {})), /Game 1 can't be scored/],
    [edited((_, game) => (game.uid = "../x")), /Game 2 has “uid”/],
    [edited((_, game) => (game.declard = "ended")), /Game 2 has “declard”/],
    [edited((_, game) => (game.date = "7/5/2026")), /Game 2 has “date”/],
    [edited((_, game) => (game.seats[1].player = "łucja ")), /Game 2 has “seats”/],
    [edited((_, game) => (game.entries[0].round = 1e9)), /Game 2 has “entries”/],
    [edited((_, game) => (game.entries[0].counted.total = "300")), /Game 2 has “entries”/],
    [edited((_, game) => (game.entries[0].counted = { books: { purple: 1 } })), /Game 2 can't/],
  ];
  for (const [text, cause] of wrong) {
    assert.throws(() => gamesInText(text), (e) => e instanceof WrongFile && cause.test(e.message), String(cause));
  }
});

test("wins count finished games, and a tie is a win for each", () => {
  const game = (finished, winners, ...sides) => ({ scoreboard: { finished, winners }, sides: sides.map((players) => ({ players })) });
  const results = [
    game(true, [0, 1], ["Ann"], ["Bo"], ["Cy"]),
    game(true, [0], ["bo", "Di"], ["ann"]),
    game(false, [], ["Ann"], ["Ed"]),
  ];
  assert.deepEqual(
    winsByPlayer(results).map(Object.values),
    [["Bo", 2, 2], ["Di", 1, 1], ["Ann", 2, 1], ["Cy", 1, 0]],
  );
});

test("unsent scores are added whole or not at all, and only for a game's own addresses", () => {
  const phone = JSON.parse(readFileSync(new URL("../releases/phones/format-2.json", import.meta.url), "utf8"));
  const unsent = Object.entries(phone.storage).filter(([key]) => UNSENT_KEY.test(key));
  const kept = Object.fromEntries(unsent.map(([key, text]) => [key, JSON.parse(text)]));
  const score = Object.keys(kept).find((key) => kept[key].slot && key.includes("/outbox/"));
  const wrong = [
    { format: 3, kept },
    { format: 2, kept: [] },
    { format: 2, kept: { ...kept, "scorer/text-size": {} } },
    { format: 2, kept: { ...kept, [score]: null } },
    { format: 2, kept: { ...kept, [score]: { ...kept[score], url: "/families/1/leave/" } } },
  ];
  for (const file of wrong) assert.throws(() => addUnsent(file), WrongFile);
  room = 1;
  assert.throws(() => addUnsent({ format: 2, kept }), /no room/);
  assert.deepEqual(onPhone.keys(), []);

  room = Infinity;
  const fixedSince = { ...kept[score], summary: "Fixed" };
  onPhone.write(score, fixedSince);
  addUnsent({ format: 2, kept });
  assert.deepEqual(Object.fromEntries(onPhone.keys().map((key) => [key, onPhone.read(key)])), { ...kept, [score]: fixedSince });
});
