/** A game's options at set-up. Only the server knows what they come to, and what is wrong with them. */

import { el, options } from "./dom.js";
import { ListField } from "./list-field.js";

/**
 * @typedef {{ name: string, label: string, kind: string, default: any, low: number, high: number, choices: any[] }} Setting
 * @typedef {object} Verdict what `POST /api/setups` answers, each part by option
 * @property {Record<string, any>} values what would be played; a newer option is left out at its default
 * @property {Record<string, string>} faults
 * @property {Record<string, string>} warnings
 * @property {Record<string, Record<string, string[]>>} slots for each entry of a list, the names of 1, 2 and so on
 * @property {Record<string, { about: string, label: string, slots: Record<string, string[]> }>} notes
 */

const RETRY = 2000; // milliseconds

/** @param {Setting} setting */
function inputFor({ kind, low, high, choices }) {
  if (kind === "choice") return el("select", {}, options(choices.map((choice) => [choice, choice])));
  return el("input", kind === "switch" ? { type: "checkbox" } : { type: "number", min: low, max: high });
}

/** One option. It shows what the server says, until the user sets it. */
class Field {
  /** @param {Setting} setting @param {() => void} changed */
  constructor(setting, changed) {
    this.setting = setting;
    this.touched = false;
    this.input = /** @type {HTMLInputElement} */ (inputFor(setting));
    this.remark = el("p", { id: `remark-${setting.name}`, class: "note warn remark", role: "status", hidden: true });
    this.label = document.createTextNode(setting.label);
    this.about = el("p", { class: "note remark", hidden: true });
    this.nodes = [el("label", {}, this.label, this.input), this.about, this.remark];
    this.input.setAttribute("aria-describedby", this.remark.id);
    this.input.addEventListener("input", () => {
      this.touched = true;
      changed();
    });
  }

  /** @returns {unknown} undefined if it is left to the game or its preset */
  get chosen() {
    const { input, setting } = this;
    if (!this.touched) return undefined;
    if (setting.kind === "switch") return input.checked;
    if (setting.kind === "choice") return setting.choices.find((choice) => String(choice) === input.value);
    if (input.validity.badInput) return input.value;
    if (input.value !== "") return Number(input.value);
    return setting.default === null ? null : undefined;
  }

  /** @param {Verdict} verdict */
  show({ values, faults, warnings, notes }) {
    const { input, remark } = this;
    const { name, kind, label } = this.setting;
    this.label.data = notes[name]?.label || label;
    this.about.textContent = notes[name]?.about ?? "";
    this.about.hidden = !this.about.textContent;
    const value = name in values ? values[name] : this.setting.default;
    const text = String(value ?? "");
    if (kind === "number") input.placeholder = text || "none";
    if (!this.touched && kind === "switch") input.checked = value;
    else if (!this.touched && input.value !== text) input.value = text;
    input.setAttribute("aria-invalid", String(name in faults));
    remark.textContent = faults[name] ?? (name in warnings ? `Warning: ${warnings[name]}` : "");
    remark.hidden = !remark.textContent;
  }
}

/** The choice among a game's rules versions, if it has several. @param {number} newest @returns {Setting[]} */
export function versionSetting(newest) {
  const choices = Array.from({ length: newest }, (_, index) => index + 1);
  const setting = { name: "rules_version", label: "Rules version", kind: "choice", default: 1, low: 1, high: newest };
  return newest > 1 ? [{ ...setting, choices }] : [];
}

export class SettingsForm {
  /**
   * @param {Setting[]} settings those that the user may change
   * @param {Record<string, any>} given the options that are settled already
   * @param {(options: Record<string, any>) => Promise<Verdict>} ask
   * @param {() => string[]} shownElsewhere warnings that another part of the form has
   */
  constructor(settings, given, ask, shownElsewhere) {
    this.shownElsewhere = shownElsewhere;
    /** @type {Record<string, string>} */
    this.warnings = {};
    this.given = given;
    this.ask = ask;
    this.fields = settings.map(
      (setting) => new (setting.kind === "list" ? ListField : Field)(setting, () => this.update()),
    );
    this.nodes = this.fields.flatMap((field) => field.nodes);
    /** For what belongs to no field, or to one that is folded away. */
    this.note = el("p", { class: "note warn", role: "status", hidden: true });
    this.asked = 0;
    this.retry = 0;
  }

  /** @param {string} text */
  say(text) {
    this.note.textContent = text;
    this.note.hidden = !text;
  }

  /** Call it also when the fields are folded or unfolded. */
  sayUnseen() {
    const unfolded = this.fields.filter(({ input }) => input.closest("details")?.open);
    const unseen = Object.entries(this.warnings).filter(
      ([name, text]) => !unfolded.some(({ setting }) => setting.name === name) && !this.shownElsewhere().includes(text),
    );
    this.say(unseen.map(([, text]) => `Warning: ${text}.`).join(" "));
  }

  /** Ask about the options as they stand, and show the answer unless they have changed since. */
  async check() {
    const number = ++this.asked;
    const chosen = { ...this.given };
    for (const field of this.fields) if (field.chosen !== undefined) chosen[field.setting.name] = field.chosen;
    const verdict = await this.ask(chosen);
    if (number === this.asked) {
      for (const field of this.fields) field.show(verdict);
      this.warnings = verdict.warnings;
      this.sayUnseen();
    }
    return { chosen, faults: verdict.faults };
  }

  /** Like `check`, but it tries again for as long as the form is on show. */
  update() {
    clearTimeout(this.retry);
    if (!this.note.isConnected) return;
    const number = this.asked + 1;
    this.check().catch((error) => {
      if (number !== this.asked) return;
      this.say(`The options shown may be out of date. ${error.message}`);
      this.retry = setTimeout(() => this.update(), RETRY);
    });
  }

  /** The options to start with. If one is wrong, this shows it and throws. */
  async accepted() {
    const { chosen, faults } = await this.check();
    const wrong = this.fields.find((field) => field.setting.name in faults);
    if (!wrong) return chosen;
    wrong.input.closest("details")?.setAttribute("open", "");
    wrong.input.focus();
    wrong.remark.scrollIntoView({ block: "nearest" });
    throw new Error(`Change “${wrong.setting.label}” to start.`);
  }
}
