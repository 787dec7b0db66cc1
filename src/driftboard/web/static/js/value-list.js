/** A game's values as fields, in groups that unfold, with a search. A component file has thousands. */

import { button, el, options } from "./dom.js";
import { search } from "./search.js";

/**
 * @typedef {object} Value one of what `POST /api/values` lists
 * @property {string} path
 * @property {string} name
 * @property {unknown} value
 * @property {string} text the usual value, as one would type it
 * @property {"number" | "choice" | "text"} kind
 * @property {string} wanted
 * @property {number | null} low
 * @property {string[]} choices
 * @property {string} description
 * @property {string} words the usual value, as one would say it
 * @property {string[]} guide to the language that it is written in
 * @property {string} also_called
 * @typedef {[string | undefined, string | undefined, string]} Standing a change's text, its fault and its warnings
 * @typedef {{ label: string, click: (value: Value) => unknown }} Action a button beside each field
 * @typedef {(path: string, text: string | null) => void} Typed null takes a change back
 */

const PAGE = 40; // fields that are drawn at a time
const LONGEST = 120; // characters of a value in a sentence
const GENERAL = "General";
let fieldsMade = 0;

/** @param {string} text as it is typed */
export function inWords(text) {
  const words = new Map(Object.entries({ true: "yes", false: "no", "": "none" })).get(text) ?? text;
  return words.length > LONGEST ? `${words.slice(0, LONGEST)}…` : words;
}

/** @param {Value} value */
function inputFor({ kind, low, choices, text }) {
  if (kind === "choice") {
    const all = [...new Set([...(choices.includes(text) ? [] : [text]), ...choices])];
    return el("select", {}, options(all.map((choice) => [choice, inWords(choice)])));
  }
  if (text.includes("\n")) return el("textarea", { class: "text", rows: 8, wrap: "off", spellcheck: "false" });
  const isCount = kind === "number" && low !== null && low >= 0; // a phone's number pad may have no minus
  const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  return el("input", { ...plain, class: kind, inputmode: isCount && "numeric", placeholder: inWords(text) });
}

/** @param {string[]} lines each with examples, a colon, and what they mean */
function guide(lines) {
  const items = lines
    .map((line) => line.split(": "))
    .map(([how, what]) => el("li", {}, el("code", {}, how), `: ${what}`));
  return el("details", { class: "guide note" }, el("summary", {}, "How to write it"), el("ul", {}, items));
}

class Field {
  /** @param {Value} value @param {Typed} typed @param {Action} [action] */
  constructor(value, typed, action) {
    const id = `value-${++fieldsMade}`;
    this.value = value;
    this.input = inputFor(value);
    this.input.id = id;
    this.input.setAttribute("aria-describedby", `${id}-fault ${id}-range`);
    this.fault = el("p", { id: `${id}-fault`, class: "note warn", role: "status", hidden: true });
    this.warning = el("p", { class: "note warn", role: "status", hidden: true });
    const range = value.kind === "choice" ? "" : `${value.wanted[0].toUpperCase()}${value.wanted.slice(1)}. `;
    const about = `${range}Usually ${inWords(value.words)}. ${value.description}`;
    const also = value.also_called && value.also_called !== value.text ? ` (${value.also_called})` : "";
    const extra = action && button(action.label, () => action.click(value), "quiet");
    extra?.setAttribute("aria-label", `${action?.label} ${value.name}`);
    this.node = el(
      "div",
      { class: `value ${value.kind}`, "data-path": value.path },
      el("div", { class: "line" }, el("label", { for: id, title: value.path }, value.name, also), this.input, extra),
      el("p", { id: `${id}-range`, class: "note" }, about),
      this.fault,
      this.warning,
      value.guide.length > 0 && guide(value.guide),
    );
    this.input.addEventListener("input", () => {
      const text = this.input.value.trim();
      const isUsual = text === value.text.trim() || (!text && typeof value.value !== "string");
      typed(value.path, isUsual ? null : text);
    });
  }

  /** @param {string | undefined} text @param {string | undefined} fault @param {string} warning */
  show(text, fault, warning) {
    if (document.activeElement !== this.input) this.input.value = text ?? this.value.text;
    this.node.classList.toggle("changed", text !== undefined);
    this.input.setAttribute("aria-invalid", String(Boolean(fault)));
    const hasMore = (fault && this.fault.hidden) || (warning && this.warning.hidden);
    const isNews = hasMore && document.activeElement === this.input;
    this.warning.textContent = warning;
    this.warning.hidden = !warning;
    this.fault.textContent = fault ?? "";
    this.fault.hidden = !fault;
    if (isNews) this.node.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Value[]} values @returns {[string, Value[]][]} by the first part of their names, such as "Crew" */
function grouped(values) {
  const groups = new Map();
  for (const value of values) {
    const title = value.name.split(": ")[0].replace(/( \d+)+$/, "");
    if (!groups.has(title)) groups.set(title, []);
    groups.get(title).push(value);
  }
  const alone = [...groups.values()].filter((group) => group.length === 1).flat();
  const several = [...groups].filter(([, group]) => group.length > 1);
  return alone.length ? [[GENERAL, alone], ...several] : several;
}

export class ValueList {
  /** @param {Typed} typed @param {(path: string) => Standing} stateOf @param {Action} [action] */
  constructor(typed, stateOf, action) {
    this.makeField = (/** @type {Value} */ value) => new Field(value, typed, action);
    this.stateOf = stateOf;
    /** @type {Value[]} */
    this.values = [];
    /** @type {Field[]} those that are drawn */
    this.fields = [];
    this.search = el("input", { type: "search", "aria-label": "Find a number", placeholder: "Find by name or path" });
    this.count = el("p", { class: "note", role: "status" });
    this.found = el("div", { class: "found" });
    this.nodes = [this.search, this.count, this.found];
    this.search.addEventListener("input", () => this.draw());
    this.search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  }

  /** @param {Value[]} values */
  offer(values) {
    if (JSON.stringify(values) === JSON.stringify(this.values) && values.length) return;
    this.values = values;
    this.draw();
  }

  /** @param {Element} node @param {Value[]} values */
  append(node, values) {
    const fields = values.slice(0, PAGE).map(this.makeField);
    for (const field of fields) field.show(...this.stateOf(field.value.path));
    this.fields.push(...fields);
    node.append(...fields.map((field) => field.node));
    if (values.length <= PAGE) return fields;
    const more = button(`Show more (${values.length - PAGE} left)`, () => {
      more.remove();
      this.append(node, values.slice(PAGE))[0].input.focus();
    });
    node.append(more);
    return fields;
  }

  draw() {
    const words = this.search.value.trim();
    const { found: matching, areNearest } = search(this.values, words);
    this.fields = [];
    this.found.replaceChildren();
    this.count.textContent = words.length || !matching.length ? `${matching.length || "None"} found.` : "";
    if (areNearest && matching.length) this.count.textContent = "None found. These come nearest:";
    if (words.length) return void this.append(this.found, matching);
    for (const [title, values] of grouped(matching)) {
      const group = el("details", {}, el("summary", {}, title, " ", el("span", { class: "chip" }, values.length)));
      group.addEventListener("toggle", () => this.append(group, values), { once: true });
      this.found.append(group);
    }
  }

  refresh() {
    for (const field of this.fields) field.show(...this.stateOf(field.value.path));
  }

  /** @param {string} path */
  focus(path) {
    this.search.value = path;
    this.draw();
    const field = this.fields.find((one) => one.value.path === path);
    field?.input.focus();
    field?.node.scrollIntoView({ block: "nearest" });
  }
}
