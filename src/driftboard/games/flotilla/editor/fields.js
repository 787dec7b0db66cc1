/** The fields of a draft's keys, each with any fault that the server has found there. */

import { action, givenAt, isTable, signed } from "/static/editor-kit.js";
import { causeAt } from "./faults.js";
import { told, wordsIn } from "./served.js";

/**
 * @typedef {import("/static/editor-kit.js").Control} Control
 * @typedef {(string | number)[]} Keys
 */

/** What is no number stays as it is typed, and the server names it. @param {string} word */
function numberIn(word) {
  const plain = word.replace("$", "").replace("−", "-");
  return /^-?\d{1,9}$/.test(plain) ? Number(plain) : word;
}

export class Fields {
  /** @param {import("/static/editor-kit.js").Draft} draft @param {import("./faults.js").Fault[]} faults */
  constructor(draft, faults) {
    this.draft = draft;
    this.faults = faults;
  }

  /** @param {Keys} keys */
  get(keys) {
    return givenAt(this.draft.data, keys);
  }

  /** Without a value, the key is left out. @param {Keys} keys @param {unknown} value @param {object} [gesture] */
  put(keys, value, gesture) {
    this.draft.change((data) => {
      let table = data;
      for (const key of keys.slice(0, -1)) {
        if (!isTable(table[key]) && !Array.isArray(table[key])) table[key] = {};
        table = table[key];
      }
      const last = keys[keys.length - 1];
      if (value === undefined) delete table[last];
      else table[last] = value;
    }, gesture);
  }

  /** @param {string} label @param {Keys} keys @param {Control["kind"]} kind @param {(given: any) => unknown} read @returns {Control} */
  field(label, keys, kind, read) {
    const set = (/** @type {any} */ given, /** @type {object=} */ gesture) => this.put(keys, read(given), gesture);
    return { key: keys.join("."), label, kind, value: this.get(keys), fault: causeAt(this.faults, keys), set };
  }

  /** @param {string} label @param {Keys} keys */
  text(label, keys) {
    return this.field(label, keys, "text", String);
  }

  /** @param {string} label @param {Keys} keys */
  number(label, keys) {
    return this.field(label, keys, "number", (text) => (text === "" ? undefined : Number(text)));
  }

  /** @param {string} label @param {Keys} keys */
  tick(label, keys) {
    return this.field(label, keys, "checkbox", Boolean);
  }

  /** @param {string} label @param {Keys} keys @param {(string | number)[]} choices @param {Record<string, string>} [words] */
  choice(label, keys, choices, words) {
    const read = (/** @type {string} */ text) => choices.find((choice) => choice !== "" && String(choice) === text);
    return { ...this.field(label, keys, choices.map(String), read), words };
  }

  /** A list of numbers, typed on one line. @param {string} label @param {Keys} keys @param {string} [hint] @returns {Control} */
  numbers(label, keys, hint) {
    const read = (/** @type {string} */ text) => (text.trim() ? wordsIn(text).map(numberIn) : undefined);
    return {
      ...this.field(label, keys, "text", read),
      value: [this.get(keys) ?? []].flat().join(", "),
      hint,
      look: "long",
    };
  }

  /** One click chooses. @param {string} label @param {Keys} keys @param {(string | number)[]} choices @param {(choice: any) => string | undefined} [paint] @returns {Control} */
  buttons(label, keys, choices, paint) {
    const parts = choices.map((choice) => ({
      ...action(String(choice), () => this.put(keys, choice)),
      value: choice === (this.get(keys) ?? 0),
      swatch: paint?.(choice),
    }));
    return { key: label, label, kind: "caption", look: "choices", fault: causeAt(this.faults, keys), parts };
  }

  /** Effects, with a menu that adds one. @param {string} label @param {Keys} keys @param {Control[]} [more] @returns {Control} */
  effects(label, keys, more = []) {
    const add = (/** @type {string} */ phrase) =>
      this.put(keys, [String(this.get(keys) ?? "").replace(/[\s,]+$/, ""), phrase].filter(Boolean).join(", "));
    /** @type {Control} */
    const menu = {
      key: "add",
      label: "",
      name: `Add an effect to ${label}`,
      kind: ["", ...told.phrases],
      words: { "": "Add…" },
      set: add,
    };
    return { ...this.text(label, keys), look: "long effects-field", parts: [menu, ...more] };
  }

  /** A button that takes an entry out of a list. @param {string} label @param {Keys} keys @param {number} index */
  remover(label, keys, index) {
    const without = () => this.get(keys).filter((/** @type {unknown} */ _, /** @type {number} */ n) => n !== index);
    return signed("✕", `Remove ${label.toLowerCase()}`, () => this.put(keys, without()));
  }

  /** @param {string} label @param {Keys} keys @param {unknown} entry */
  adder(label, keys, entry) {
    return action(label, () => this.put(keys, [...(this.get(keys) ?? []), structuredClone(entry)]));
  }

  /** The spaces of a ring, each with its effects. @param {Keys} keys @returns {Control[]} */
  spaces(keys) {
    /** @type {unknown[]} */
    const spaces = this.get(keys) ?? [];
    const space = (/** @type {string} */ label, /** @type {number} */ n) =>
      this.effects(label, [...keys, n], [this.remover(label, keys, n)]);
    return [...spaces.map((_, n) => space(`Space ${n + 1}`, n)), this.adder("Add a space", keys, "")];
  }
}

/** @param {string} label @param {string} [hint] @returns {Control} */
export const heading = (label, hint) => ({ key: `under ${label}`, label, hint, kind: "caption", look: "heading" });
