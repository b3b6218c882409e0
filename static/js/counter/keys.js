// The counter's keys: which are offered, and what each does to the list.

import { NATURALS, cardValues, groupValue } from "../engine/cards.js";
import { bonusForLaying } from "../engine/melds.js";
import { isOfThrees, jokersPerDeck } from "../engine/profile.js";
import { capital, counted } from "../engine/words.js";
import { kindOfMeld, withPile } from "./list.js";
import { cardName, cardsName, meldName } from "./words.js";

/** @import { Profile } from "../engine/types.d.ts" */
/** @import { Key, KeyGroup, List, Meld } from "./types.d.ts" */

const MOST_CARDS = 999;
// The places on the pad that the eleven ranks and More leave free.
const SPARE_KEYS = 2;

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/**
 * Returns the keys that add to the list.
 * @type {(profile: Profile, list: List) => KeyGroup}
 */
export function padKeys(profile, list) {
  const back = { label: "Back", name: "Back to melds", next: { ...list, pad: /** @type {const} */ ("ranks") } };
  if (list.lot === "leftover" || list.pad === "cards") {
    const cards = [...NATURALS, "2", "joker", "black3", "red3"];
    const keys = cards.filter((card) => card !== "joker" || jokersPerDeck(profile)).map((card) => cardKey(list, card));
    if (list.lot === "leftover") return { id: "cards", title: "Tap each card that is left", keys };
    return { id: "cards", title: "Tap each loose card on the table", keys: [...keys, back] };
  }
  const { usual, rare } = otherKeys(profile, list);
  if (list.pad === "more") {
    const loose = { label: "Loose cards", next: { ...list, pad: /** @type {const} */ ("cards"), chosen: null } };
    const keys = [...usual.slice(SPARE_KEYS), ...rare, loose, back];
    return { id: "more", title: "What else is on the table?", keys };
  }
  const ranks = NATURALS.map((rank) => ({ ...meldKey(profile, list, rank, rank), card: rank }));
  const more = { label: "More", next: { ...list, pad: /** @type {const} */ ("more") } };
  const title = list.melds.length ? `${counted(list.melds.length, "meld")} so far. Next meld:` : "First meld:";
  return { id: "ranks", title, keys: [...ranks, ...usual.slice(0, SPARE_KEYS), more] };
}

/**
 * Returns the keys for whatever is not a natural rank: those that these rules use, and the rest.
 * @type {(profile: Profile, list: List) => {usual: Key[], rare: Key[]}}
 */
function otherKeys(profile, list) {
  const { melds, books } = profile;
  const laid = ["red3", "black3"].filter((card) => bonusForLaying(profile, card));
  const keys = {
    usual: laid.map((card) => cardKey({ ...list, pad: "ranks" }, card)),
    rare: /** @type {Key[]} */ ([]),
  };
  const hasThrees = melds.black_threes !== "never" || melds.red_threes || books.some(isOfThrees);
  keys[melds.all_wild ? "usual" : "rare"].push(meldKey(profile, list, "wild", "Wild"));
  keys[melds.straights ? "usual" : "rare"].push(meldKey(profile, list, "straight", "Run"));
  keys[hasThrees ? "usual" : "rare"].push(meldKey(profile, list, "3", "3s"));
  return keys;
}

/** @type {(list: List, card: string) => Key} */
const cardKey = (list, card) => ({
  label: capital(cardName(card)),
  card,
  next: withPile(list, card, Math.min(MOST_CARDS, (list.piles[list.lot][card] ?? 0) + 1)),
});

/** @type {(profile: Profile, list: List, rank: string, label: string) => Key} */
function meldKey({ melds, books }, list, rank, label) {
  const size = Math.min(melds.book_size, rank === "straight" ? NATURALS.length : Infinity);
  const areRed = rank === "3" && melds.black_threes === "never" && books.some((book) => book.rank === "red3");
  const meld = { rank, size, twos: 0, jokers: 0, reds: areRed ? size : 0, low: 0 };
  /** @type {List} */
  const next = { ...list, pad: "ranks", melds: [...list.melds, meld], chosen: list.melds.length };
  return { label, name: rank === "straight" ? "Run, or straight" : meldName(meld), next };
}

/**
 * Returns the list without the chosen meld or pile.
 * @type {(list: List) => List}
 */
export const withoutChosen = (list) =>
  typeof list.chosen === "string"
    ? withPile(list, list.chosen, 0)
    : { ...list, melds: list.melds.filter((_, index) => index !== list.chosen), chosen: null };

/**
 * Returns the keys that change the chosen meld or pile. The first group's title names it.
 * @type {(profile: Profile, list: List) => KeyGroup[]}
 */
export function changeKeys(profile, list) {
  const { chosen, melds } = list;
  if (chosen === null) return [];
  if (typeof chosen === "string") return [pileKeys(profile, list, chosen)];
  /** @type {Change} */
  const change = (changes) => {
    const meld = { ...melds[chosen], ...changes };
    return isPossible(meld) ? { ...list, melds: melds.map((each, index) => (index === chosen ? meld : each)) } : null;
  };
  const meld = melds[chosen];
  return [sizeKeys(profile, meld, change), ...makeUpKeys(profile, meld, change), ...kindKeys(profile, meld, change)];
}

/** @typedef {(changes: Partial<Meld>) => List | null} Change */

/** @type {(meld: Meld) => boolean} */
function isPossible({ rank, size, twos, jokers, reds, low }) {
  if (rank === "straight") return low >= 0;
  return twos + jokers + reds <= size && (rank === "wild" || twos + jokers < size);
}

/**
 * Returns a key for each of some counts. The last goes one higher at each tap.
 * @type {(counts: number[], now: number, set: (count: number) => List | null) => Key[]}
 */
function countKeys(counts, now, set) {
  const last = counts[counts.length - 1];
  const keys = counts.slice(0, -1).map((count) => ({ label: `${count}`, isChosen: count === now, next: set(count) }));
  if (now < last) return [...keys, { label: `${last}+`, name: `${last} or more`, isChosen: false, next: set(last) }];
  return [...keys, { label: `${now}+`, name: `${now}. Add one`, isChosen: true, next: set(now + 1) }];
}

/** @type {(profile: Profile, meld: Meld, change: Change) => KeyGroup} */
function sizeKeys({ melds }, meld, change) {
  /** @param {number} size */
  const resize = (size) => {
    // Threes that are all red stay so, and a straight stays below the ace.
    const areAllRed = meld.reds > 0 && meld.reds + meld.twos + meld.jokers === meld.size;
    const reds = areAllRed ? meld.reds + size - meld.size : meld.reds;
    const low = meld.rank === "straight" ? Math.min(meld.low, NATURALS.length - size) : 0;
    return reds < 0 ? null : change({ size, reds, low });
  };
  const sizes = range(Math.min(3, melds.least_cards ?? 3), melds.book_size + 1);
  return { id: "size", title: `${meldName(meld)}: how many cards?`, keys: countKeys(sizes, meld.size, resize) };
}

/** @type {(profile: Profile, meld: Meld, change: Change) => KeyGroup[]} */
function makeUpKeys(profile, meld, change) {
  const hasJokers = jokersPerDeck(profile) > 0;
  /** @type {(field: "jokers" | "reds", title: string) => KeyGroup} */
  const howMany = (field, title) => ({
    id: "some",
    title,
    keys: countKeys(range(0, 6), meld[field], (count) => change({ [field]: count })),
  });
  if (meld.rank === "wild") return hasJokers ? [howMany("jokers", "How many are jokers?")] : [];
  if (meld.rank === "straight") {
    const keys = NATURALS.slice(0, -2).map((label, low) => ({
      label,
      isChosen: low === meld.low,
      next: change({ low, size: Math.min(meld.size, NATURALS.length - low) }),
    }));
    return [{ id: "low", title: "Which is its lowest card?", keys }];
  }
  /** @type {(twos: number, jokers: number) => List | null} */
  const withWild = (twos, jokers) =>
    change({ twos, jokers, reds: Math.max(0, Math.min(meld.reds, meld.size - twos - jokers)) });
  const none = { label: "None", isChosen: !meld.twos && !meld.jokers, next: withWild(0, 0) };
  // In words, since a key marked 2 would be taken for the card.
  /** @type {(now: number, set: (count: number) => List | null) => Key[]} */
  const wildKeys = (now, set) =>
    countKeys([1, 2, 3], now, set).map((key, index) => ({ ...key, label: ["One", "Two"][index] ?? key.label }));
  const groups = [
    { id: "no-wild", title: "Wild", keys: [none] },
    { id: "wild", title: "How many 2s?", keys: wildKeys(meld.twos, (twos) => withWild(twos, meld.jokers)) },
  ];
  if (hasJokers)
    groups.push({ id: "wild", title: "Jokers?", keys: wildKeys(meld.jokers, (n) => withWild(meld.twos, n)) });
  const mayBeRed = meld.rank === "3" && (profile.melds.red_threes || profile.books.some(isOfThrees));
  return mayBeRed ? [...groups, howMany("reds", "How many are red threes?")] : groups;
}

/** @type {(profile: Profile, meld: Meld, change: Change) => KeyGroup[]} */
function kindKeys(profile, meld, change) {
  const { book, choices, isOpen } = kindOfMeld(profile, meld);
  const offered = choices === profile.books ? [...choices, { key: "", name: "none" }] : choices;
  const keys = offered.map(({ key, name }) => ({
    label: capital(name),
    isChosen: !isOpen && key === (book?.key ?? ""),
    next: change({ kind: key }),
  }));
  return keys.length ? [{ id: "kind", title: "Which kind of book?", keys }] : [];
}

/** @type {(profile: Profile, list: List, card: string) => KeyGroup} */
function pileKeys(profile, list, card) {
  const now = list.piles[list.lot][card];
  const keys = range(1, 10).map((n) => ({ label: `${n}`, isChosen: n === now, next: withPile(list, card, n) }));
  const tenMore = { label: "+10", next: withPile(list, card, Math.min(MOST_CARDS, now + 10)) };
  const values = cardValues(profile)[list.lot];
  const worth = list.lot === "melded" && bonusForLaying(profile, card) ? null : groupValue(card, values);
  const isShared = Object.values(values).filter((value) => value === worth).length > 1;
  const title = `How many ${cardsName(card)}${isShared ? `, or others worth ${worth}` : ""}?`;
  return { id: "pile", title, keys: [...keys, tenMore] };
}
