/** The fields of a map's stops, terrain and links. */

import { areTables, controlFor, field, signed } from "/static/editor-kit.js";
import { settingOf } from "./served.js";

/**
 * @typedef {import("/static/editor-kit.js").Draft} Draft
 * @typedef {import("/static/editor-kit.js").Control} Control
 * @typedef {import("./served.js").Setting} Setting
 * @typedef {Record<string, any>} Table
 */

const NONE = "none";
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
  const settings = Object.entries(entryOf(draft.data, list)).filter(([key]) => !["name", "hex", "id"].includes(key));
  return settings.map(([key, setting]) => {
    const unused = COLORS.find((color) => !listed(stop.color).includes(color));
    if (key === "color") return severalField(draft, stop, key, COLORS, unused);
    if (key === "column") return severalField(draft, stop, key, COLUMNS, freeColumn(draft.data[list]).column);
    if (key === "supply") return field(draft, "Supply hex", stop, key, "checkbox");
    const control = keyField(draft, stop, setting);
    if (key !== "accepts") return control;
    const [own, ...others] = setting.choices; // leaving it out means the first
    const value = stop.accepts === own ? "" : stop.accepts;
    return { ...control, kind: ["", ...others], words: { ...ACCEPTING, "": ACCEPTING[own] }, value };
  });
}
