/** Form fields that edit the draft. Their names, choices and ranges come from the server. */

import { parsed } from "/static/editor-kit.js";
import { settingOf } from "./served.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./forms.js").Control} Control
 * @typedef {import("./served.js").Setting} Setting
 * @typedef {Record<string, any>} Table
 */

const NONE = "none";
const MOST_LISTED = 30; // numbers in a list of choices
/** @type {Record<string, string>} */
const ACCEPTING = { own: "its own colors", others: "all other colors", held: "colors that it holds" };

/** What each entry of one of a map's lists holds, by key. @param {Table} map @param {string} list */
export function entryOf(map, list) {
  return Object.fromEntries((settingOf(map, list)?.entry ?? []).map((part) => [part.keys[0], part]));
}

/** What a file gives as one word, several or none. @param {unknown} value */
export const listed = (value) => (value == null || value === NONE ? [] : [value].flat().map(String));

const city = entryOf({ rules: "standard" }, "city");
export const COLORS = city.color.choices.filter((choice) => choice !== NONE);
const COLUMNS = city.column.choices.filter((choice) => choice !== NONE);

/** The first column that none of these stops uses, as keys for a new one. @param {Table[]} stops */
export function freeColumn(stops) {
  const column = COLUMNS.find((name) => !stops.some((stop) => listed(stop.column).includes(name)));
  return column ? { column } : {};
}

/** @param {any} value @returns {value is Table} */
export const isTable = (value) => value?.constructor === Object;

/** Whether this is a list of tables of keys. @param {unknown} list */
export function areTables(list) {
  return Array.isArray(list) && list.every(isTable);
}

/** @param {unknown} list */
export function areWords(list) {
  return Array.isArray(list) && list.every((entry) => typeof entry === "string");
}

/** The entries of a list that a map may leave out. @param {Table} map @param {string} key @returns {Table[]} */
export const tablesIn = (map, key) => (areTables(map[key]) ? map[key] : []);

/** Such a list is left out while it is empty. @param {Table} map @param {string} key @param {Table[]} entries */
export function putTables(map, key, entries) {
  if (entries.length) map[key] = entries;
  else if (areTables(map[key])) delete map[key];
}

/** A stop's name, which may be missing or no text while it is mended. @param {Table} stop */
export function nameOfStop(stop) {
  return String(stop.name ?? "");
}

/** @param {string[]} things */
export const inAList = (things) => new Intl.ListFormat("en").format(things);

/**
 * @param {Draft} draft
 * @param {string} label
 * @param {Table} owner part of the draft's map
 * @param {string} key which is left out of the file while it has no value
 * @param {"text" | "number" | "checkbox" | "color"} kind
 * @returns {Control}
 */
export function field(draft, label, owner, key, kind) {
  /** @param {string | boolean} value @param {object} [gesture] */
  const set = (value, gesture) =>
    draft.change(() => {
      if (value === false || (value === "" && kind !== "text")) delete owner[key];
      else owner[key] = kind === "number" ? Number(value) : value;
    }, gesture);
  return { key, label, kind, value: owner[key], set };
}

/** @param {string} label @param {() => unknown} set @returns {Control} */
export const action = (label, set) => ({ key: label, label, kind: "button", set });

/** A button that shows only a sign. @param {string} sign @param {string} label @param {() => unknown} set */
export const signed = (sign, label, set) => ({ ...action(label, set), key: sign, sign });

/** @param {Setting} setting */
export function rangeOf({ low, high }) {
  if (high === null) return low === null ? "" : `${low} or more`;
  return low === null ? `up to ${high}` : `${low} to ${high}`;
}

/** @param {Setting} setting @param {any} value */
function misfit(setting, value) {
  const isWhole = setting.types[0] === "integer";
  const isNumber = isWhole ? Number.isInteger(value) : Number.isFinite(value);
  if (value == null || (isNumber && value >= (setting.low ?? value) && value <= (setting.high ?? value))) return "";
  return `${[`Must be a ${isWhole ? "whole " : ""}number`, rangeOf(setting)].filter(Boolean).join(", ")}.`;
}

/** The few values that a setting takes, if they are few. @param {Setting} setting */
function choicesOf({ types, choices, low, high }) {
  if (!choices.length || !types.includes("integer") || low === null || high === null) return choices;
  return high - low < MOST_LISTED ? [...choices, ...Array.from({ length: high - low + 1 }, (_, n) => low + n)] : [];
}

/**
 * The control that suits a setting.
 * @param {Setting} setting @param {any} value
 * @param {(value: any, gesture?: object) => unknown} put which gets `undefined` when the field is emptied
 * @returns {Control}
 */
export function controlFor(setting, value, put) {
  const { keys, title, types, low, high, usual } = setting;
  const named = { key: keys.join("."), label: title, value };
  const [choices, only] = [choicesOf(setting), types.length === 1 && types[0]];
  if (only === "boolean") return { ...named, kind: "checkbox", set: put };
  if (choices.length) {
    const set = (/** @type {string} */ text) => put(choices.find((choice) => String(choice) === text));
    return { ...named, kind: [...(usual === null ? [""] : []), ...choices.map(String)], words: setting.words, set };
  }
  if (only === "integer" || only === "number") {
    const set = (/** @type {string} */ text, gesture = {}) => put(text === "" ? undefined : Number(text), gesture);
    return { ...named, kind: "number", low, high, usual: String(usual ?? ""), fault: misfit(setting, value), set };
  }
  if (only === "string") return { ...named, kind: "text", set: put };

  /** @param {string} text */
  function set(text) {
    if (text.trim() && parsed(text) === null) throw new Error(`${title}: write it as JSON, such as ["a", 2].`);
    put(parsed(text) ?? undefined);
  }
  return { ...named, kind: "text", value: JSON.stringify(value ?? undefined), held: named.key, set };
}

/** A field for a key of a stop, a terrain or a link. @param {Draft} draft @param {Table} owner @param {Setting} setting */
export function keyField(draft, owner, setting) {
  const [key] = setting.keys;
  return controlFor(setting, owner[key], (value, gesture) =>
    draft.change(() => (value === undefined ? delete owner[key] : (owner[key] = value)), gesture),
  );
}

/**
 * A list of choices for each word that a stop has, and a button for one more.
 * @param {Draft} draft @param {Table} stop @param {"color" | "column"} key
 * @param {string[]} all @param {string} [next] what the button adds
 * @returns {Control}
 */
function severalField(draft, stop, key, all, next) {
  const [words, title] = [listed(stop[key]), key === "color" ? "Color" : "Column"];
  const put = (/** @type {string[]} */ given) =>
    draft.change(() => {
      const kept = given.filter(Boolean);
      if (!kept.length && key === "column") delete stop[key];
      else stop[key] = kept.length > 1 ? kept : (kept[0] ?? NONE);
    });
  /** @param {number} n @returns {Control} */
  const choice = (n) => ({
    key: `${key} ${n}`,
    label: n ? `${title} ${n + 1}` : title,
    kind: ["", ...all.filter((word) => word === words[n] || !words.includes(word))],
    value: words[n],
    set: (word) => put(Object.assign([...words], { [n]: word })),
  });
  const more = next && words.length ? [signed("+", `Add a ${key}`, () => put([...words, next]))] : [];
  return { ...choice(0), look: "several", parts: [...words.slice(1).map((_, n) => choice(n + 1)), ...more] };
}

/** The fields for all that a stop has beside its name and place. @param {Draft} draft @param {string} list @param {Table} stop */
export function stopFields(draft, list, stop) {
  const settings = Object.entries(entryOf(draft.map, list)).filter(([key]) => !["name", "hex", "id"].includes(key));
  return settings.map(([key, setting]) => {
    const unused = COLORS.find((color) => !listed(stop.color).includes(color));
    if (key === "color") return severalField(draft, stop, key, COLORS, unused);
    if (key === "column") return severalField(draft, stop, key, COLUMNS, freeColumn(draft.map[list]).column);
    if (key === "supply") return field(draft, "Supply hex", stop, key, "checkbox");
    const control = keyField(draft, stop, setting);
    if (key !== "accepts") return control;
    const [own, ...others] = setting.choices; // leaving it out means the first
    const value = stop.accepts === own ? "" : stop.accepts;
    return { ...control, kind: ["", ...others], words: { ...ACCEPTING, "": ACCEPTING[own] }, value };
  });
}
