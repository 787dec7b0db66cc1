/** Reading and changing a map's `[box]`, which holds only what differs from the usual numbers. */

import { isTable } from "./fields.js";
import { settingOf, told } from "./served.js";

/** @typedef {import("./draft.js").MapData} MapData @typedef {import("./served.js").Setting} Setting */

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {MapData} map */
export const numbersOf = (map) => told.numbers[map.rules_version] ?? told.numbers[1];

/** @param {MapData} map @param {Setting["keys"]} keys @returns {any} */
const givenAt = (map, keys) => keys.reduce((outer, key) => (typeof outer === "object" ? outer?.[key] : undefined), map);

/** As faults name it. @param {Setting["keys"]} keys */
export const pathOf = (keys) => keys.map((key) => (typeof key === "number" ? key + 1 : key)).join(".");

/** A finding with the form's names in place of paths and keys. @param {MapData} map @param {string} text */
export function withNames(map, text) {
  /** @param {string} path */
  function nameAt(path) {
    const settings = numbersOf(map);
    const own = settings.find(({ keys }) => `${path}.`.startsWith(`${pathOf(keys)}.`));
    const inner = settings.find(({ keys }) => pathOf(keys).startsWith(`${path}.`));
    const name =
      own?.name ??
      inner?.name
        .split(": ")
        .slice(0, path.split(".").length - 1)
        .join(": ");
    return name ? `“${name}”` : path;
  }
  return text
    .replace(/(^|; )(\w+): /g, (_, before, key) => `${before}${settingOf(map, key)?.name ?? key}: `)
    .replace(/\bbox(\.[\w+-]+)+/g, nameAt);
}

/** @param {MapData} map @param {Setting} setting */
export const inForce = (map, setting) => givenAt(map, setting.keys) ?? setting.usual;

/** @param {MapData} map @param {Setting} setting */
export const isChanged = (map, setting) => !same(inForce(map, setting), setting.usual);

/** A table that is left empty goes too. @param {MapData} table @param {Setting["keys"]} keys @param {unknown} [value] */
export function putAt(table, [key, ...inner], value) {
  if (inner.length) {
    const within = isTable(table[key]) ? table[key] : {};
    putAt(within, inner, value);
    value = Object.keys(within).length ? within : undefined;
  }
  if (value === undefined) delete table[key];
  else table[key] = value;
}

/** @param {MapData} map @param {Setting} setting @param {unknown} [value] the usual one if it is left out */
export function put(map, setting, value = setting.usual) {
  const { keys, usual } = setting;
  if (typeof keys.at(-1) !== "number") return putAt(map, keys, same(value, usual) ? undefined : value);
  // A list is given whole.
  const entries = numbersOf(map).filter((other) => same(other.keys.slice(0, -1), keys.slice(0, -1)));
  const list = entries.map((entry) => (entry === setting ? value : inForce(map, entry)));
  putAt(map, keys.slice(0, -1), entries.every((entry, n) => same(list[n], entry.usual)) ? undefined : list);
}

/** The keys of what a faulty `[box]` has beside the numbers. @param {MapData} map @returns {string[][]} */
export function strays(map, keys = ["box"]) {
  const value = givenAt(map, keys);
  const within = numbersOf(map).filter((setting) => keys.every((key, n) => setting.keys[n] === key));
  if (value == null || within[0]?.keys.length === keys.length) return [];
  if (typeof within[0]?.keys[keys.length] === "number") return value.length === within.length ? [] : [keys];
  return within.length && isTable(value) ? Object.keys(value).flatMap((key) => strays(map, [...keys, key])) : [keys];
}

/** @param {MapData} map @param {string[]} keys */
export const strayText = (map, keys) => `${keys.join(".")} = ${JSON.stringify(givenAt(map, keys))}`;
