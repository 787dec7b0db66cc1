/** Which entry is being edited: the tabs, the list beside the form, and adding and removing entries. */

import { action, around, byId, el, Form, on, once, patchChildren, signed } from "/static/editor-kit.js";
import { copyRows, pasteRows } from "./rows.js";
import { SECTIONS, whereIs } from "./sections.js";
import { titled } from "./served.js";

/**
 * @typedef {import("./sections.js").Section} Section
 * @typedef {import("/static/editor-kit.js").Control} Control
 */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

export class Desk {
  /** @param {import("/static/editor-kit.js").Shelf} shelf @param {() => void} render */
  constructor(shelf, render) {
    this.shelf = shelf;
    this.render = render;
    /** @type {Map<Section, number>} the entry at which each was left */
    this.left = new Map();
    this.scrolledTo = "";
    this.tabs = new Form(byId("tabs"));
    this.listTools = new Form(byId("list-tools"));
    this.entryTools = new Form(byId("entry-tools"));
    this.paste = once(async (/** @type {string} */ text) => {
      const { section } = this;
      const first = await pasteRows(this.shelf.draft, section.keys[0], text);
      if (first >= 0) this.turnTo(section, first);
    });
    on("entries", "click", (event) => {
      const entry = around(event, "[data-entry]")?.dataset.entry;
      if (entry) this.turnTo(this.section, Number(entry));
    });
    on("entries", "keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      this.turnTo(this.section, Math.max(0, this.entry + ARROWS[event.key]));
    });
  }

  /** It is kept with the draft, as in "Crew 3". */
  get section() {
    return SECTIONS.find(({ title }) => this.shelf.draft.selected.startsWith(`${title} `)) ?? SECTIONS[0];
  }

  get labels() {
    return this.section.labels?.(this.shelf.draft.data) ?? [this.section.title];
  }

  /** From 0, or -1 in an empty list. */
  get entry() {
    return Math.min(Number(this.shelf.draft.selected.split(" ")[1] ?? 0), this.labels.length - 1);
  }

  /** @param {Section} section */
  turnTo(section, entry = this.left.get(section) ?? 0) {
    this.left.set(section, entry);
    this.shelf.draft.selected = `${section.title} ${entry}`;
    this.render();
  }

  /** @param {string[]} place in the file */
  goTo(place) {
    const found = whereIs(place);
    if (found) this.turnTo(found.section, found.entry);
  }

  add() {
    const { section, labels } = this;
    const [{ draft }, [key]] = [this.shelf, section.keys];
    draft.selected = `${section.title} ${labels.length}`;
    draft.change((data) => data[key].push(section.fresh?.(data, data[key].at(-1))));
    this.turnTo(section, labels.length);
    byId("fields").querySelector("input")?.select(); // its name
  }

  /** After the last entry comes a new one. */
  next() {
    if (this.entry === this.labels.length - 1) this.add();
    else this.turnTo(this.section, this.entry + 1);
  }

  /** @returns {Control[]} */
  listControls() {
    const { noun, keys } = this.section;
    if (!noun) return [];
    const copy = once(() => copyRows(this.shelf.draft, keys[0]));
    return [
      action(`Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`, () => this.add()),
      action("Paste rows", () => this.paste("")),
      action("Copy rows", copy),
    ];
  }

  /** @returns {Control[]} */
  entryControls() {
    const { section, entry, labels } = this;
    if (!section.noun || entry < 0) return [];
    const isLast = entry === labels.length - 1;
    const remove = once(() => this.shelf.draft.change((data) => data[section.keys[0]].splice(entry, 1)));
    return [
      { ...action(`Remove this ${section.noun}`, remove), key: "remove", look: "quiet" },
      signed("‹", `Previous ${section.noun}`, () => this.turnTo(section, Math.max(0, entry - 1))),
      { ...action(`${isLast ? "New" : "Next"} ${section.noun}`, () => this.next()), key: "next", look: "primary" },
    ];
  }

  /** @param {number[]} faulty entries */
  showEntries(faulty) {
    const { section, entry, labels } = this;
    const list = byId("entries");
    const hadFocus = list.contains(document.activeElement);
    const buttons = (section.labels ? labels : []).map((label, n) => {
      const picture = section.picture?.(this.shelf.draft.data, n);
      const marks = { "aria-pressed": String(n === entry), class: faulty.includes(n) && "faulty" };
      const named = { type: "button", "data-entry": n, "aria-label": picture && label, tabindex: n === entry ? 0 : -1 };
      return el("button", { ...named, ...marks }, picture ?? [], picture ? n + 1 : label.trim() || "(no name)");
    });
    patchChildren(list, buttons);
    list.className = section.picture ? "pictures" : "";
    const chosen = /** @type {HTMLElement | undefined} */ (list.children[entry]);
    if (hadFocus) chosen?.focus({ preventScroll: true });
    if (!chosen || this.scrolledTo === `${section.title} ${entry}`) return;
    this.scrolledTo = `${section.title} ${entry}`;
    // Only the list scrolls, so that the page stays under the hand.
    list.scrollTo(chosen.offsetLeft - list.clientWidth / 2, chosen.offsetTop - list.clientHeight / 2);
  }

  /** @param {import("./faults.js").Fault[]} faults */
  show(faults) {
    const { section, entry, labels } = this;
    const { draft } = this.shelf;
    const faulty = faults.flatMap(({ place }) => whereIs(place) ?? []);
    const tab = (/** @type {Section} */ one) => ({
      ...action(one.noun ? `${one.title} (${draft.data[one.keys[0]].length})` : one.title, () => this.turnTo(one)),
      key: one.title,
      value: one === section,
      look: faulty.some((at) => at.section === one) ? "faulty" : "",
    });
    this.tabs.show(SECTIONS.map(tab), draft);
    this.listTools.show(this.listControls(), draft);
    this.entryTools.show(this.entryControls(), draft);
    this.showEntries(faulty.filter((at) => at.section === section).map((at) => at.entry));
    byId("listing").hidden = !section.labels;
    const counted = `${titled(section.noun ?? "")} ${entry + 1} of ${labels.length}`;
    const empty = `No ${section.noun}s yet. Add one, or paste rows from a spreadsheet.`;
    byId("entry-title").textContent = entry < 0 ? empty : section.noun ? counted : labels[entry];
  }
}
