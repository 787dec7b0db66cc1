/** Forms whose controls stay in place while the draft changes, so that focus, caret and selection do too. */

import { attempt, el, options, patchChildren } from "../dom.js";

/**
 * @typedef {object} Control
 * @property {string} key the same from one drawing to the next
 * @property {string} label
 * @property {"text" | "number" | "checkbox" | "color" | "button" | "caption" | string[]} kind
 * @property {any} [value]
 * @property {(value: any, gesture?: object) => unknown} [set]
 * @property {string} [usual] what holds while the field is empty
 * @property {number | null} [low]
 * @property {number | null} [high]
 * @property {Record<string, string>} [words] for choices that do not speak for themselves
 * @property {string} [held] for a field that takes effect only when it is left: its name in the draft's `typed`
 * @property {string} [name] for screen readers, where the label needs what stands around it
 * @property {string} [sign] what a button shows in place of its label
 * @property {string} [swatch] a color before a button's label
 * @property {string} [hint]
 * @property {string} [fault]
 * @property {string} [look] its classes
 * @property {Control[]} [parts] further controls in its line
 * @typedef {import("./draft.js").Draft} Draft
 */

let widgetsMade = 0;

/** @param {Element} node @param {string} text */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {Element} node @param {Record<string, unknown>} attributes those without a value are removed */
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

class Button {
  /** @param {Control} control */
  constructor(control) {
    this.control = control;
    this.sign = el("span", { "aria-hidden": "true" });
    this.caption = el("span");
    this.node = el("button", { type: "button", click: () => this.control.set?.("") }, this.sign, this.caption);
  }

  /** @param {Control} control */
  show(control) {
    this.control = control;
    const { label, value, sign, swatch, look } = control;
    setText(this.caption, label);
    setText(this.sign, sign ?? "");
    this.caption.className = sign ? "unseen" : "";
    this.sign.className = swatch ? "swatch" : "";
    this.sign.style.background = swatch ?? "";
    setAttributes(this.node, {
      "aria-pressed": value,
      title: sign && label,
      class: sign ? `sign ${look ?? ""}` : look,
    });
  }

  resume() {}
}

class Field {
  /** @param {Control} control @param {Draft} draft */
  constructor(control, draft) {
    this.control = control;
    this.draft = draft;
    this.typing = false;
    this.finishing = false;
    this.visit = {}; // all that is typed in one visit to a field is one edit
    /** @type {string | null} */
    this.shown = null;
    const id = `field-${++widgetsMade}`;
    /** @type {any} */
    this.input = this.makeInput();
    if (this.input) setAttributes(this.input, { id, "aria-describedby": `${id}-fault ${id}-hint` });
    this.caption = this.input ? el("label", { class: "caption", for: id }) : el("span", { class: "caption" });
    this.parts = new Form(el("div", { class: "parts" }));
    this.hint = el("small", { id: `${id}-hint`, class: "hint" });
    this.fault = el("small", { id: `${id}-fault`, class: "warn" });
    const inputs = el("div", { class: "inputs" }, this.input, this.parts.node);
    this.node = el("div", {}, this.caption, this.hint, inputs, this.fault);
  }

  makeInput() {
    const { kind } = this.control;
    if (kind === "caption") return null;
    if (Array.isArray(kind)) return el("select", { change: () => this.control.set?.(this.input.value) });
    if (kind === "checkbox") return el("input", { type: kind, change: () => this.control.set?.(this.input.checked) });
    // Going to another window is not leaving the field.
    const finish = () => document.hasFocus() && this.finish();
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.isComposing || kind === "color") return;
      event.preventDefault(); // or it would press a button of a question that opens
      return this.finish();
    };
    const change = () => this.control.held && finish(); // a number's arrows
    return el("input", { type: kind !== "text" && kind, input: () => this.type(), keydown, change, focusout: finish });
  }

  type() {
    const { control, draft, input } = this;
    this.typing = true;
    if (control.held) draft.update({ typed: { ...draft.kept.typed, [control.held]: input.value } });
    else control.set?.(input.value, this.visit);
    this.typing = false;
  }

  async finish() {
    const { control, draft } = this;
    const { held = "" } = control;
    this.visit = {};
    if (this.finishing || !(held in draft.kept.typed)) return;
    this.finishing = true;
    await attempt(() => control.set?.(draft.kept.typed[held]))();
    this.finishing = false;
    delete draft.kept.typed[held];
    draft.store();
  }

  /** @param {Control} control @param {Draft} draft */
  show(control, draft) {
    [this.control, this.draft] = [control, draft];
    const { kind, value, held = "", fault = "", look = "" } = control;
    setAttributes(this.node, { class: `field ${look}` });
    setText(this.caption, control.label);
    setText(this.hint, control.hint ?? "");
    setText(this.fault, fault);
    this.parts.show(control.parts ?? [], draft);
    if (!this.input) return;
    setAttributes(this.input, { "aria-label": control.name, "aria-invalid": fault ? true : null });
    setAttributes(this.input, { placeholder: control.usual, min: control.low, max: control.high });
    if (kind === "checkbox") this.input.checked = value === true;
    else this.showText(draft.kept.typed[held] ?? String(value ?? ""));
  }

  /** @param {string} text */
  showText(text) {
    const { kind, words } = this.control;
    if (Array.isArray(kind)) {
      const choices = kind.includes(text) ? kind : [text, ...kind]; // a file's faulty value shows until it is mended
      patchChildren(this.input, options(choices.map((choice) => [choice, words?.[choice] ?? (choice || "none")])));
    }
    // Half a number, such as "-" or "07", is not the text that the draft makes of it.
    const untouched =
      this.typing || (text === this.shown && this.input === document.activeElement && !Array.isArray(kind));
    if (!untouched && this.input.value !== text) this.input.value = text;
    this.shown = text;
  }

  resume() {
    if ((this.control.held ?? "") in this.draft.kept.typed) this.input.focus();
  }
}

export class Form {
  /** @param {HTMLElement} node */
  constructor(node) {
    this.node = node;
    /** @type {Map<string, Button | Field>} */
    this.widgets = new Map();
  }

  /** @param {Control[]} controls @param {Draft} draft */
  show(controls, draft) {
    const old = this.widgets;
    this.widgets = new Map();
    for (const control of controls) {
      const key = `${Array.isArray(control.kind) ? "choice" : control.kind} ${control.key}`;
      const widget = old.get(key) ?? (control.kind === "button" ? new Button(control) : new Field(control, draft));
      this.widgets.set(key, widget);
      widget.show(control, draft);
    }
    for (const [key, { node }] of old) if (!this.widgets.has(key)) node.remove();
    [...this.widgets.values()].forEach(({ node }, n) => {
      if (this.node.children[n] !== node) this.node.insertBefore(node, this.node.children[n] ?? null);
    });
    this.node.hidden = !controls.length;
  }

  /** Go back into a field that was left half typed. */
  resume() {
    for (const widget of this.widgets.values()) widget.resume();
  }
}
