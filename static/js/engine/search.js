// Finds rules by the words that people use for them. The twin of rules/reference/search.py and
// terms.py. Every table and weight comes from the server.

/**
 * @typedef {object} Index
 * @property {Record<string, string>} names The usual words for each other name.
 * @property {string[]} words Known stems. A slip is read as the first that fits.
 * @property {Record<string, Record<string, number>>} weights By feature, then by answer.
 *
 * @typedef {object} Language
 * @property {Record<string, string>} spellings
 * @property {[string, string][]} endings
 * @property {string[]} filler
 * @property {Record<string, string>} kinds
 * @property {Record<string, string>} [past] The stem that marks each word as telling of what has happened.
 * @property {number} max_found
 * @property {number} [strange_word] A phone may hold an earlier release's tables, which lack these.
 * @property {number} [least_written]
 * @property {number} least_score
 * @property {number} least_own_score
 * @property {number} inherited_percent
 *
 * @typedef {Index & Language} Shared As `shared_search_data` gives it.
 * @typedef {Index & {answers: Record<string, string>, bends?: Record<string, string[]>}} Own As
 *   `own_search_data` gives it.
 */

const SHORTEST_SLIP = 4;
const SHORTEST_WRONG_LETTER = 5;
const MANY = 3;

/**
 * Returns the keys of the rules that answer a query, best first, or none.
 * @param {Shared} shared
 * @param {Own} own
 * @param {string} query
 */
export function search(shared, own, query) {
  const known = [...shared.words, ...own.words];
  const typed = plainWords(query);
  const meant = typed.flatMap((each, n) => meantBy(shared, known, each, n === typed.length - 1));
  const words = [...meant, ...typed.flatMap((each) => lookUp(shared.past ?? {}, each) ?? []).slice(0, 1)];
  const terms = replaceNames({ ...shared.names, ...own.names }, words).filter(
    (term) => !shared.filler.includes(term),
  );
  const kinds = [...new Set(terms)].flatMap((term) => lookUp(shared.kinds, term) ?? []);
  const many = kinds.filter((kind) => kinds.filter((each) => each === kind).length >= MANY);
  const wanted = [
    ...features([...terms, ...kinds, ...many.map((kind) => `many_${kind}`)]),
    ...new Set(words.map((word) => `'${word}`)),
  ];
  const rows = wanted.flatMap((feature) => [lookUp(shared.weights, feature), lookUp(own.weights, feature)]);
  const sum = (/** @type {string} */ answer) => rows.reduce((total, row) => total + (row?.[answer] ?? 0), 0);
  let ranked = Object.entries(own.answers)
    .map(([answer, key]) => {
      const bent = own.bends?.[answer];
      return { key, bent, score: bent ? scoreOfSentence(shared, sum(answer), bent.map(sum)) : sum(answer) };
    })
    .sort((a, b) => b.score - a.score);
  const unsaid = sum("unsaid") + (shared.strange_word ?? 0) * meant.filter((word) => !known.includes(word)).length;
  // The examples can't know what a family has written.
  if (ranked[0].score < unsaid) ranked = ranked.filter(({ bent, score }) => bent && score >= (shared.least_written ?? 0));
  const good = ranked.filter(({ score }) => score >= Math.max(shared.least_score, ranked[0].score / 4));
  return [...new Set(good.map(({ key }) => key))].slice(0, shared.max_found);
}

/**
 * Scores a family's own sentence, from its words' score and those of the rules that it may bend.
 * @type {(language: Language, byWords: number, bent: number[]) => number}
 */
function scoreOfSentence({ least_own_score, inherited_percent }, byWords, bent) {
  const own = byWords - least_own_score;
  return own > 0 ? own + Math.floor((Math.max(0, ...bent) * inherited_percent) / 100) : 0;
}

/**
 * Looks a word up, even if it is "constructor".
 * @type {<T>(table: Record<string, T>, word: string) => T | undefined}
 */
const lookUp = (table, word) => (Object.hasOwn(table, word) ? table[word] : undefined);

/** @type {(text: string) => string[]} */
function plainWords(text) {
  const plain = text.normalize("NFKD").replace(/['’]|[\u0300-\u036f]|,(?=[0-9]{3})/g, "");
  return plain.toLowerCase().match(/[0-9]+[a-z]*|(?:(?![0-9])[\p{L}\p{N}])+/gu) ?? [];
}

/** @type {(language: Language, word: string) => string} */
function stem({ spellings, endings }, word) {
  return endings.reduce(
    (stemmed, [pattern, ending]) => stemmed.replace(new RegExp(pattern, "u"), `$1${ending}`),
    lookUp(spellings, word) ?? word,
  );
}

/**
 * Reads a typed word as a known stem, the start of one, a slip for one, or two run together.
 * @type {(language: Language, known: string[], typed: string, isLast: boolean) => string[]}
 */
function meantBy(language, known, typed, isLast) {
  const word = stem(language, typed);
  if (known.includes(word) || !/^[a-z]+$/.test(word)) return [word];
  const started = isLast && known.find((each) => each.startsWith(word) && !language.filler.includes(each));
  if (started) return [started];
  if (typed.length < SHORTEST_SLIP) return [word];
  const slips = new Set([word, typed].flatMap(lessALetter));
  const [nearest] = known
    .filter((each) => each[0] === word[0] && each.length > 2)
    .filter((each) => lessALetter(each).some((slip) => slips.has(slip)))
    .filter((each) => lettersApart(each, word) <= 1 || word.length >= SHORTEST_WRONG_LETTER)
    .sort((a, b) => lettersApart(a, word) - lettersApart(b, word));
  if (nearest) return [nearest];
  for (let n = 2; n < typed.length - 1; n++) {
    const halves = [typed.slice(0, n), typed.slice(n)].map((half) => stem(language, half));
    if (halves.every((half) => known.includes(half))) return halves;
  }
  return [word];
}

/**
 * Counts the letters that only one of two words has.
 * @type {(a: string, b: string) => number}
 */
const lettersApart = (a, b) => 2 * new Set(a + b).size - new Set(a).size - new Set(b).size;

/** @type {(word: string) => string[]} */
const lessALetter = (word) => [word, ...[...word].map((_, n) => word.slice(0, n) + word.slice(n + 1))];

/**
 * Replaces each name with the usual one. The longest name wins.
 * @type {(names: Record<string, string>, words: string[]) => string[]}
 */
function replaceNames(names, words) {
  for (let length = words.length; length > 0; length--) {
    const name = words.slice(0, length).join(" ");
    const usual = lookUp(names, name) ?? (length === 1 ? name : null);
    if (usual !== null) return [...usual.split(" "), ...replaceNames(names, words.slice(length))];
  }
  return [];
}

/**
 * Lists what a weight may be given to: each term, each pair, and the whole question.
 * @param {string[]} terms
 */
function features(terms) {
  const ordered = [...new Set(terms)].sort();
  const pairs = ordered.flatMap((first, n) => ordered.slice(n + 1).map((second) => `${first} ${second}`));
  return [...ordered, ...pairs, `=${ordered.join(" ")}`];
}
