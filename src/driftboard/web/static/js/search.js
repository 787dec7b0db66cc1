/** Finding a number by the words that a player would use for it. */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} path
 * @property {string} [also_called]
 * @property {string} [description]
 * @property {string} [text] its value
 */

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const FILLERS = new Set(["the", "an", "of", "for", "in", "at", "to", "how"]);
/** Each goes by its first word. */
const SYNONYMS = [
  ["cost", "price"],
  ["cash", "money", "currency", "dollar"],
  ["seat", "player"],
  ["point", "score", "scoring", "vp"],
  ["start", "starting", "initial", "begin", "beginning"],
  ["count", "number", "many", "amount"],
  ["most", "max", "maximum", "limit"],
  ["dice", "die"],
  ["cube", "good"],
  ["crew", "card"],
  ["locomotive", "train"],
  ["color", "colour"],
];
const FIRST_WORDS = new Map(SYNONYMS.flatMap((words) => words.map((word) => [word, words[0]])));
const LEAST_LIKENESS = 0.5; // of a misspelt word
const MOST_NEAREST = 12;

/** @param {string} word */
function stem(word) {
  const singular = word
    .replace(/(..)ies$/, "$1y")
    .replace(/(x|ss|us)es$/, "$1")
    .replace(/(.[^su])s$/, "$1");
  return FIRST_WORDS.get(singular) ?? String(NUMBERS.indexOf(word) + 1 || singular);
}

/** "The second player" and "Seat 2" come to the same. @param {string} text */
function stems(text) {
  const numbered = text
    .toLowerCase()
    .replace(new RegExp(`\\b(${ORDINALS.join("|")})\\b`, "g"), (word) => `${ORDINALS.indexOf(word) + 1}th`)
    .replace(/\b(\d+)(?:st|nd|rd|th)\b ?(\p{L}*)/gu, "$2 $1")
    .replace(/['’]s\b|^a | a (?=\S)/g, " ");
  return (numbered.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLERS.has(word)).map(stem);
}

/** A word may be half typed, but a number is whole. @param {string} word @param {string[]} words */
const isAmong = (word, words) => words.some((one) => (/^\d+$/.test(word) ? one === word : one.startsWith(word)));

/** @param {string} word */
const pairsIn = (word) => [...` ${word}`].map((letter, n) => letter + (word[n] ?? " "));

/** From 0 to 1, by the pairs of letters that they share. @param {string} word @param {string} other */
function likeness(word, other) {
  const [pairs, others] = [pairsIn(word), pairsIn(other)];
  return (2 * pairs.filter((pair) => others.includes(pair)).length) / (pairs.length + others.length);
}

/** @type {WeakMap<Entry, { name: string[], called: string[], all: string[] }>} a component file has thousands */
const known = new WeakMap();

/** @param {Entry} entry */
function wordsOf(entry) {
  let words = known.get(entry);
  if (!words) {
    const name = stems(entry.name);
    const called = [...name, ...stems(`${entry.path} ${entry.also_called ?? ""}`)];
    words = { name, called, all: [...called, ...stems(`${entry.description ?? ""} ${entry.text ?? ""}`)] };
    known.set(entry, words);
  }
  return words;
}

/** @template {Entry} T @param {T[]} entries @param {string[]} wanted */
function nearest(entries, wanted) {
  const vocabulary = [...new Set(entries.flatMap((entry) => wordsOf(entry).called))];
  const alike = wanted.map((word) => new Map(vocabulary.map((other) => [other, likeness(word, other)])));
  const scored = entries.map((entry) => {
    const best = alike.map((scores) => Math.max(...wordsOf(entry).called.map((word) => scores.get(word) ?? 0)));
    return { entry, score: best.reduce((sum, one) => sum + (one >= LEAST_LIKENESS ? one : 0), 0) };
  });
  const ranked = scored.filter(({ score }) => score).sort((a, b) => b.score - a.score);
  return ranked.slice(0, MOST_NEAREST).map(({ entry }) => entry);
}

/**
 * Those whose name or path has all the words, or else whose description or value helps, or else the nearest.
 * @template {Entry} T @param {T[]} entries @param {string} text
 */
export function search(entries, text) {
  const [typed, wanted] = [text.trim().toLowerCase(), stems(text)];
  const asTyped = entries.filter(({ name, path }) => `${name} ${path}`.toLowerCase().includes(typed));
  if (!wanted.length || (asTyped.length && typed.includes("."))) return { found: asTyped, areNearest: false };
  const holding = (/** @type {"called" | "all"} */ where) =>
    entries.filter((entry) => wanted.every((word) => isAmong(word, wordsOf(entry)[where])));
  const named = holding("called");
  const inOrder = named.filter((entry) => ` ${wordsOf(entry).name.join(" ")} `.includes(` ${wanted.join(" ")} `));
  const byName = [...new Set([...inOrder, ...named, ...asTyped])];
  const found = byName.length ? byName : holding("all");
  return found.length ? { found, areNearest: false } : { found: nearest(entries, wanted), areNearest: true };
}
