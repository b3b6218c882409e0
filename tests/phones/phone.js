// Phones that run the site's own scripts, each with its own storage and a stub of a page.
// phone.py sends a line of JSON for each thing that a user does, and answers each request.
// Only this file knows how the scripts are laid out.

import { readFileSync, readSync, writeSync } from "node:fs";
import vm from "node:vm";

const SCRIPTS = new URL("../../static/js/", import.meta.url);
// The one script that is replaced: it draws and polls the board. Here the kit brings the news.
const LIVE = "export const state = {}, refresh = () => {}, isOutOfReach = () => !navigator.onLine;";
// No two readings are equal, so that the machine's speed does not change the order of things.
let clock = 0;

function hear() {
  const chunks = [];
  while (chunks.at(-1)?.at(-1) !== 10) {
    const chunk = Buffer.alloc(65536);
    const size = readSync(0, chunk);
    if (!size) process.exit();
    chunks.push(chunk.subarray(0, size));
  }
  return JSON.parse(Buffer.concat(chunks));
}

function tell(message) {
  const line = Buffer.from(`${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < line.length; ) sent += writeSync(1, line, sent);
}

class Part extends EventTarget {
  dataset = {};
  values = [];
  innerHTML = "";
  textContent = "";
  setAttribute() {}
  scrollIntoView() {}
}

function storage() {
  const methods = {
    getItem: (key) => kept[key] ?? null,
    setItem: (key, text) => (kept[key] = text),
    removeItem: (key) => delete kept[key],
  };
  const kept = Object.create(methods);
  return kept;
}

async function fetch(url, { method = "GET", body = [], headers = {} } = {}) {
  tell({ fetch: { url, method, headers, values: Object.fromEntries(body) } });
  const reply = hear();
  if (!reply) throw new TypeError("No connection");
  const { status, text } = reply;
  const response = { status, ok: status < 300, headers: new Headers(reply.headers), json: async () => JSON.parse(text) };
  return { ...response, clone: () => response };
}

async function openPhone({ family, name, seed }) {
  const parts = {};
  const part = (selector) => (parts[selector] ??= new Part());
  const moveButton = Object.assign(new Part(), { dataset: { family: String(family), name } });
  const random = () => (seed = (seed * 48271) % 2147483647) % 256;
  const context = vm.createContext({
    ...{ fetch, Event, CustomEvent, URLSearchParams, AbortController, localStorage: storage() },
    sessionStorage: storage(),
    navigator: { onLine: true },
    crypto: { getRandomValues: (bytes) => bytes.map(random) },
    document: Object.assign(new EventTarget(), {
      cookie: "",
      getElementById: (id) => part(`#${id}`),
      querySelector: part,
      querySelectorAll: () => [moveButton],
      createElement: () => ({ append() {}, click() {} }),
    }),
    File: class {
      constructor([text]) {
        this.file = text;
      }
    },
    FormData: class extends Map {
      constructor(form) {
        super(form?.values);
      }
      append = this.set;
    },
    URL: { createObjectURL: ({ file }) => (context.downloaded = file) },
    addEventListener() {},
    requestAnimationFrame: (then) => then(),
    // No timer runs out, so nothing gives up waiting, and nothing is tried again by itself.
    setTimeout: (then, delay, ...given) => void (delay || setImmediate(then, ...given)),
  });
  vm.runInContext("globalThis.window = globalThis; Date", context).now = () => (clock = Math.max(clock + 1, Date.now()));

  const modules = new Map();
  function moduleAt(url) {
    if (!modules.has(url.href)) {
      const text = url.href.endsWith("/game/live.js") ? LIVE : readFileSync(url, "utf8");
      const importModuleDynamically = (to) => moduleAt(new URL(to, url));
      modules.set(url.href, new vm.SourceTextModule(text, { context, identifier: url.href, importModuleDynamically }));
    }
    return modules.get(url.href);
  }
  const scripts = {};
  for (const path of [
    ...["outbox", "outbox/discarded", "outbox/move", "outbox/moved", "outbox/save_unsent", "engine/record", "shared/starting"],
    ...["game/game_source", "engine/loaded_game"],
    ...["out_of_reach/keep", "out_of_reach/keep_apart", "store/beginning", "store/copies"],
    ...["add_games", "games", "move"].map((each) => `no_family/${each}`),
    ...["read_file", "read_unsent", "write_file"].map((each) => `no_family/${each}`),
  ]) {
    const module = moduleAt(new URL(`${path}.js`, SCRIPTS));
    if (module.status === "unlinked") await module.link((to, from) => moduleAt(new URL(to, from.identifier)));
    await module.evaluate();
    Object.assign(scripts, module.namespace);
  }
  return actionsOf(scripts, { context, family: String(family), part, moveButton });
}

function actionsOf(js, { context, family, part, moveButton }) {
  const sourceOf = (uid, isOwn) => {
    part("#game").dataset.family = isOwn ? "" : family;
    return js.gameSource(uid);
  };
  const totalOf = ({ values }) => Number(values.total);

  function shown(game, own, site_uid) {
    const scores = Object.entries(game.entries).flatMap(([slot, { tally }]) => {
      const [round, id] = slot.split("/").map(Number);
      return tally ? [[round, game.sides.findIndex((side) => side.id === id), tally.total]] : [];
    });
    return { uid: game.uid, own, site_uid, open: new js.LoadedGame(game).is_open, scores };
  }

  return {
    setOnline: (isOnline) => (context.navigator.onLine = isOnline),
    openPage() {
      js.startSending();
      js.logDiscarded();
    },
    // It goes on to keep pages, which there is no cache for.
    openHome: () => js.keepFamily(family).catch(() => {}),
    games: () => [
      ...js.gamesOf(family).map(({ game, key }) => shown(game, false, js.onSite(key)?.uid)),
      ...js.currentGames().map(({ game }) => shown(game, true)),
    ],
    newGame(own, rules, names) {
      const game = js.newGame({ ...rules, rules: rules.digest, seating: names.map((name, side) => [name, side]), played_on: js.today() }, js.newUid);
      js.beginGame(own ? "" : family, game, { profile: game.profile });
      return game.uid;
    },
    playAgain: (uid, own) => sourceOf(uid, own).playAgain().slice(1, -1),
    endEarly(uid, own) {
      try {
        sourceOf(uid, own).declare({ type: "end", drop: true });
      } catch (error) {
        if (!/nobody can win/.test(error.message)) throw error;
      }
    },
    save(uid, own, round, place, total) {
      const source = sourceOf(uid, own);
      const game = source.game();
      const side = game.sides[place];
      const version = String(game.entries[`${round}/${side.id}`]?.version ?? 0);
      const was_open = new js.LoadedGame(game).is_open ? "on" : "";
      source.save(round, side, { kind: "total", total: String(total), version, was_open, rules: game.rules }, "");
    },
    questions: () =>
      js
        .waitingItems()
        .filter(({ trouble, step, may_be }) => may_be || (["asks", "shut out"].includes(trouble) && !["start", "move"].includes(step?.type)))
        .map((item) => ({ key: item.key, uid: item.step?.uid, may_be: item.may_be, why: item.why, total: totalOf(item) })),
    answerIsSame: (key, isSame) => js.answerIsSame(js.waitingItem(key), isSame),
    discard(key) {
      const item = js.waitingItem(key);
      if (item) (item.readable ? js.setAside : js.discardAndKeep)(item);
    },
    waiting: () => js.waitingItems().length + js.discardedScores().length,
    kept: () => [
      ...[...js.waitingItems(), ...js.discardedScores()].map(totalOf),
      ...js
        .currentGames()
        .flatMap(({ game: { entries, earlier = {} } }) => [...Object.values(entries), ...Object.values(earlier).flat()])
        .map(({ tally }) => tally?.total),
    ],
    saveFile: () => (js.saveFile(), context.downloaded),
    saveUnsent: () => (js.saveUnsent(), context.downloaded),
    openUnsent: (text) => js.addUnsent(js.parsed(text)),
    openFile(text, answer) {
      const games = js.gamesInText(text);
      return js.addGames(games, [], Object.fromEntries(games.map(({ game }) => [game.uid, answer]))).message;
    },
    move: () => moveButton.dispatchEvent(new Event("click")),
    answerMove(answers) {
      part("#questions").values = Object.entries(answers);
      part("#questions").dispatchEvent(new Event("submit"));
    },
    movePage: () => ({ notice: part("#moved").textContent, questions: part("#questions").hidden ? "" : part("#questions").innerHTML }),
    cancelMove: () => part("#cancel").dispatchEvent(new Event("click")),
  };
}

const phones = [];
for (;;) {
  const [phone, action, ...given] = hear();
  const result = action === "open" ? phones.push(await openPhone(...given)) - 1 : phones[phone][action](...given);
  // Requests are answered at once, so a few turns see out all that the action set going.
  for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate);
  tell({ result: (await result) ?? null });
}
