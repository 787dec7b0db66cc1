/** An option that is a list, such as Flotilla's objective sets: a switch, and then a menu for each entry. */

import { el, options } from "./dom.js";

export class ListField {
  /** @param {import("./settings.js").Setting} setting @param {() => void} changed */
  constructor(setting, changed) {
    this.setting = setting;
    this.changed = changed;
    this.touched = false;
    this.input = el("input", { type: "checkbox" });
    /** @type {HTMLSelectElement[]} */
    this.menus = [];
    this.labels = "";
    /** @type {HTMLElement[]} under each menu, on what is chosen in it */
    this.captions = [];
    this.entries = el("div", { class: "fields entries" });
    this.remark = el("p", { id: `remark-${setting.name}`, class: "note warn remark", role: "status", hidden: true });
    this.about = el("p", { class: "note remark", hidden: true });
    this.nodes = [el("label", {}, setting.label, this.input), this.about, this.entries, this.remark];
    this.input.setAttribute("aria-describedby", this.remark.id);
    for (const node of [this.input, this.entries]) {
      node.addEventListener("input", () => {
        this.touched = true;
        changed();
      });
    }
  }

  /** @returns {unknown} undefined if it is left as it was given */
  get chosen() {
    if (!this.touched) return undefined;
    return this.input.checked ? this.menus.map((menu) => Number(menu.value)) : [];
  }

  /** @param {Record<string, string[]>} slots @param {unknown[]} given by number or name */
  layOut(slots, given) {
    const rows = Object.entries(slots).map(([label, names], place) => {
      const entry = given[place];
      const number = typeof entry === "number" ? entry : names.indexOf(String(entry)) + 1 || place + 1;
      const choices = names.map((name, index) => /** @type {[number, string]} */ ([index + 1, name]));
      const menu = el("select", {}, options(choices));
      menu.value = String(Math.min(number, names.length));
      return { menu, node: el("label", {}, label, menu), caption: el("p", { class: "note remark" }) };
    });
    this.menus = rows.map((row) => row.menu);
    this.captions = rows.map((row) => row.caption);
    this.entries.replaceChildren(...rows.flatMap((row) => [row.node, row.caption]));
  }

  /** @param {import("./settings.js").Verdict} verdict */
  show({ values, faults, warnings, slots, notes }) {
    const { input, remark } = this;
    const { name } = this.setting;
    if (!this.touched) input.checked = name in values || name in faults;
    const labels = JSON.stringify(slots[name]);
    if (labels !== this.labels) {
      this.labels = labels;
      this.layOut(slots[name] ?? {}, values[name] ?? []);
      if (this.touched && input.checked) this.changed();
    }
    const sentences = Object.values(notes[name]?.slots ?? {});
    this.captions.forEach((caption, n) => (caption.textContent = sentences[n]?.[this.menus[n].selectedIndex] ?? ""));
    this.about.textContent = notes[name]?.about ?? "";
    this.about.hidden = !input.checked || !this.about.textContent;
    this.entries.hidden = !input.checked;
    input.setAttribute("aria-invalid", String(name in faults));
    remark.textContent = faults[name] ?? (name in warnings ? `Warning: ${warnings[name]}` : "");
    remark.hidden = !remark.textContent;
  }
}
