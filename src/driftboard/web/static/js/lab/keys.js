/** The rows of the form that each vary one key, by its plain name. */

import { button, byId, el } from "../dom.js";
import { offer, select } from "./subjects.js";

const MOST_KEYS = 4;

/**
 * @typedef {{ key: string, name: string, example: string }} Key
 * @typedef {{ vary: string, typed: string }} Varied
 * @typedef {{ node: HTMLElement, list: HTMLSelectElement, values: HTMLInputElement }} Row
 */

/** @param {import("../settings.js").Setting} setting */
function exampleOf({ kind, choices, default: usual, low, high }) {
  if (kind === "choice") return choices.join(", ");
  if (kind === "switch") return "no, yes";
  if (kind === "list") return "1/2/3, 4/5/6";
  return usual === null ? `none, ${Math.min(high, low + 1)}` : `${usual}, ${usual < high ? usual + 1 : usual - 1}`;
}

/** @param {import("../setup.js").Edition | undefined} edition @param {number[]} players @returns {Key[]} */
export function keysOf(edition, players) {
  const settings = (edition?.settings ?? []).filter(({ kind }) => kind !== "content");
  const versions = edition?.rules_versions ?? 1;
  return [
    ...(players.length > 1 ? [{ key: "players", name: "Number of players", example: players.join(", ") }] : []),
    ...settings.map((one) => ({ key: one.name, name: one.label, example: exampleOf(one) })),
    ...(versions > 1 ? [{ key: "rules_version", name: "Rules version", example: `1..${versions}` }] : []),
  ];
}

export class KeyRows {
  /** @param {() => unknown} changed hears of rows that come and go */
  constructor(changed) {
    this.changed = changed;
    /** @type {Key[]} */
    this.keys = [];
    /** @type {Key[]} the paths that were picked from the list of all numbers */
    this.paths = [];
    /** @type {Row[]} */
    this.rows = [];
    this.made = 0;
    byId("add-key").addEventListener("click", () => this.add().list.focus());
    this.add();
  }

  /** @param {string} key */
  find(key) {
    return [...this.keys, ...this.paths].find((one) => one.key === key);
  }

  add() {
    const id = `key-${(this.made += 1)}`;
    const list = el("select", { id, change: () => (values.value = this.find(list.value)?.example ?? "") });
    const values = el("input", { id: `${id}-values`, placeholder: "6, 8, 10 or 6..10" });
    const remove = button("✕", () => this.remove(row));
    remove.setAttribute("aria-label", "Do not vary this");
    const fields = [
      el("div", {}, el("label", { for: list.id }, "Option to vary"), list),
      el("div", {}, el("label", { for: values.id }, "Its values, with commas between"), values),
    ];
    const row = { node: el("div", { class: "key" }, fields, remove), list, values };
    this.rows.push(row);
    byId("keys").append(row.node);
    this.show();
    return row;
  }

  /** @param {Row} row */
  remove(row) {
    row.node.remove();
    this.rows = this.rows.filter((other) => other !== row);
    (this.rows.at(-1) ?? this.add()).list.focus();
    this.show();
    this.changed();
  }

  /** @param {Key[]} [keys] those of the game that is now chosen */
  show(keys = this.keys) {
    this.keys = keys;
    /** @type {[string, string][]} */
    const choices = [...keys, ...this.paths].map(({ key, name }) => [key, name]);
    for (const { list, values } of this.rows) {
      const before = list.value;
      offer(list, [["", "none"], ...choices]);
      if (list.value !== before) values.value = "";
    }
    byId("add-key").hidden = this.rows.length >= MOST_KEYS;
  }

  /** @param {import("../value-list.js").Value} value */
  vary({ path, name, text }) {
    const row = [path, ""].map((key) => this.rows.find(({ list }) => list.value === key)).find(Boolean);
    if (!row && this.rows.length >= MOST_KEYS) throw new Error(`A study here varies at most ${MOST_KEYS} things.`);
    const example = text.includes(",") && !text.startsWith("[") ? `${JSON.stringify(text)}, ` : text && `${text}, `;
    if (!this.find(path)) this.paths.push({ key: path, name, example });
    const { list, values } = row ?? this.add();
    this.show();
    select(list, path);
    values.value = example;
    values.focus();
  }

  /** As they were typed. @returns {Varied[]} */
  typed() {
    return this.rows.map(({ list, values }) => ({ vary: list.value, typed: values.value }));
  }

  /** For a study. @returns {Varied[]} */
  varied() {
    return this.typed()
      .filter(({ vary }) => vary)
      .map(({ vary, typed }) => {
        const values = typed.replace(/,\s*$/, "").trim();
        if (!values)
          throw new Error(`${this.find(vary)?.name}: give the values to compare, such as 6, 8, 10 or 6..10.`);
        return { vary, typed: values };
      });
  }

  /** @param {Varied[]} varied */
  refill(varied) {
    varied.forEach(({ vary, typed }, n) => {
      const { list, values } = this.rows[n] ?? this.add();
      select(list, vary);
      values.value = typed;
    });
  }
}
