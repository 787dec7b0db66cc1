/** Controls that edit a draft. Their names, choices and ranges come from the server. */

import { parsed } from "../storage.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./forms.js").Control} Control
 * @typedef {import("./served.js").Setting} Setting
 * @typedef {Record<string, any>} Table
 */

const MOST_LISTED = 30; // numbers in a list of choices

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

/**
 * @param {Draft} draft
 * @param {string} label
 * @param {Table} owner part of the draft's data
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
