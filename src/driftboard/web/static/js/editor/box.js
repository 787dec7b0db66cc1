/** Reading and changing a draft's `[box]`, which holds only what differs from the usual numbers. */

import { isTable } from "./controls.js";
import { served } from "./served.js";

/** @typedef {import("./draft.js").Data} Data @typedef {import("./served.js").Setting} Setting */

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Data} data */
export const numbersOf = (data) => /** @type {Setting[]} */ (served.numbers[data.rules_version] ?? served.numbers[1]);

/** @param {Data} data @param {Setting["keys"]} keys @returns {any} */
export const givenAt = (data, keys) =>
  keys.reduce((outer, key) => (typeof outer === "object" ? outer?.[key] : undefined), data);

/** As faults name it. @param {Setting["keys"]} keys */
export const pathOf = (keys) => keys.map((key) => (typeof key === "number" ? key + 1 : key)).join(".");

/** A finding with the form's names in place of paths. @param {Data} data @param {string} text */
export function withNames(data, text) {
  /** @param {string} path */
  function nameAt(path) {
    const settings = numbersOf(data);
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
  return text.replace(/\bbox(\.[\w+-]+)+/g, nameAt);
}

/** @param {Data} data @param {Setting} setting */
export const inForce = (data, setting) => givenAt(data, setting.keys) ?? setting.usual;

/** @param {Data} data @param {Setting} setting */
export const isChanged = (data, setting) => !same(inForce(data, setting), setting.usual);

/** A table that is left empty goes too. @param {Data} table @param {Setting["keys"]} keys @param {unknown} [value] */
export function putAt(table, [key, ...inner], value) {
  if (inner.length) {
    const within = isTable(table[key]) ? table[key] : {};
    putAt(within, inner, value);
    value = Object.keys(within).length ? within : undefined;
  }
  if (value === undefined) delete table[key];
  else table[key] = value;
}

/** @param {Data} data @param {Setting} setting @param {unknown} [value] the usual one if it is left out */
export function put(data, setting, value = setting.usual) {
  const { keys, usual } = setting;
  if (typeof keys.at(-1) !== "number") return putAt(data, keys, same(value, usual) ? undefined : value);
  // A list is given whole.
  const entries = numbersOf(data).filter((other) => same(other.keys.slice(0, -1), keys.slice(0, -1)));
  const list = entries.map((entry) => (entry === setting ? value : inForce(data, entry)));
  putAt(data, keys.slice(0, -1), entries.every((entry, n) => same(list[n], entry.usual)) ? undefined : list);
}

/** The keys of what a faulty `[box]` has beside the numbers. @param {Data} data @returns {string[][]} */
export function strays(data, keys = ["box"]) {
  const value = givenAt(data, keys);
  const within = numbersOf(data).filter((setting) => keys.every((key, n) => setting.keys[n] === key));
  if (value == null || within[0]?.keys.length === keys.length) return [];
  if (typeof within[0]?.keys[keys.length] === "number") return value.length === within.length ? [] : [keys];
  return within.length && isTable(value) ? Object.keys(value).flatMap((key) => strays(data, [...keys, key])) : [keys];
}

/** @param {Data} data @param {string[]} keys */
export const strayText = (data, keys) => `${keys.join(".")} = ${JSON.stringify(givenAt(data, keys))}`;
