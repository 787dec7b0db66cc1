/** A map or a component file being edited, with its history. It is stored at each change, and never over what another tab has stored. */

import { toast } from "../dom.js";
import { readDraft, writeDraft } from "../drafts.js";
import { afterStep, stepBetween } from "./steps.js";

/**
 * @typedef {Record<string, any>} Data it has the keys of its file
 * @typedef {object} Kept what is stored of a draft
 * @property {string} id
 * @property {string} game
 * @property {string} name which follows the content's until it is renamed
 * @property {boolean} renamed
 * @property {number} created
 * @property {Data | string} content its keys, or a file's text
 * @property {import("./steps.js").Step[]} past
 * @property {import("./steps.js").Step[]} future
 * @property {Record<string, string>} typed by field, what has not taken effect yet
 * @property {string} selected
 * @property {Record<string, any> | null} photo the key under which it is stored, and how it lies
 * @property {Record<string, number>} writes how often each of the latest tabs has stored it
 */

export const GAME = location.pathname.split("/")[2];
const MOST_UNDOS = 200;
const MOST_TABS = 30;

// crypto.randomUUID is missing on plain HTTP.
export const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("-");
const TAB = `tab-${newId()}`;

const identity = () => ({ id: newId(), created: Date.now(), writes: {} });
const stored = (/** @type {string} */ id) => /** @type {Kept | null} */ (readDraft(id));

export class Draft {
  /** @param {Partial<Kept> & Pick<Kept, "content">} given */
  constructor(given) {
    const usual = { game: GAME, name: "Untitled", renamed: false, typed: {}, selected: "", photo: null };
    /** @type {Kept} */
    this.kept = { ...identity(), ...usual, past: [], future: [], ...given };
    this.selected = this.kept.selected; // such as a stop's hex
    /** @type {"" | "history" | "all" | "deleted"} what storage lacks of it */
    this.missing = "";
    /** @type {object | null} what made the last change */
    this.gesture = null;
    this.downloaded = "";
    this.onChange = () => {};
  }

  get isText() {
    return typeof this.kept.content === "string";
  }

  get data() {
    return /** @type {Data} */ (this.kept.content);
  }

  get json() {
    return JSON.stringify(this.kept.content);
  }

  /** Whether other pages can read it. */
  get isStored() {
    return this.missing !== "all" && this.missing !== "deleted";
  }

  /** Whether leaving the page would lose work. */
  get atRisk() {
    const { past, future, typed } = this.kept;
    const worked = past.length + future.length + Object.keys(typed).length > 0;
    return this.missing === "all" && worked && this.downloaded !== this.json;
  }

  /** @param {(data: Data) => void} edit @param {object} [gesture] changes by the same one are undone together */
  change(edit, gesture) {
    const before = this.json;
    edit(this.data);
    if (this.json !== before && this.data.house) {
      delete this.data.house; // what is edited is its editor's own
      delete this.data.about;
    }
    this.record(before, gesture);
  }

  /** @param {Data | string} content @param {object} [gesture] */
  replace(content, gesture) {
    const before = this.json;
    this.kept.content = content;
    this.record(before, gesture);
  }

  /** @param {string} before @param {object | null} gesture */
  record(before, gesture = null) {
    const { kept, json } = this;
    if (json === before) return this.onChange();
    const begun = gesture && gesture === this.gesture && kept.past.pop();
    const origin = begun ? afterStep(before, begun) : before;
    if (origin !== json) kept.past = [...kept.past, stepBetween(json, origin)].slice(-MOST_UNDOS);
    kept.future = [];
    this.gesture = origin === json ? null : gesture;
    this.store();
  }

  /** @param {boolean} back undo, or else redo */
  travel(back) {
    const { kept, json } = this;
    const [from, to] = back ? [kept.past, kept.future] : [kept.future, kept.past];
    if (back && Object.keys(kept.typed).length) return this.update({ typed: {} }); // that is the latest edit
    const step = from.pop();
    if (!step) return;
    const next = afterStep(json, step);
    to.push(stepBetween(next, json));
    this.gesture = null;
    this.update({ content: JSON.parse(next), typed: {} });
  }

  /** Change what is no part of the history. @param {Partial<Kept>} parts */
  update(parts) {
    Object.assign(this.kept, parts);
    this.store();
  }

  /** @returns {Kept} */
  copy() {
    return { ...structuredClone(this.kept), ...identity(), name: `${this.kept.name} (copy)`, renamed: true };
  }

  store() {
    if (this.newer()) this.split();
    const { kept } = this;
    const { name } = this.data;
    if (!kept.renamed && typeof name === "string" && name.trim()) kept.name = name.trim();
    kept.selected = this.selected;
    // When storage is short, the content itself comes first.
    this.missing = this.write(kept) ? "" : this.write({ ...kept, past: [], future: [] }) ? "history" : "all";
    this.onChange();
  }

  /** @param {Kept} kept @returns {boolean} whether storage took it */
  write(kept) {
    const { [TAB]: mine = 0, ...others } = kept.writes;
    const writes = { ...Object.fromEntries(Object.entries(others).slice(-MOST_TABS)), [TAB]: mine + 1 };
    const next = { ...kept, writes };
    if (!writeDraft(next)) return false;
    this.kept.writes = writes;
    return true;
  }

  /** What another tab has stored since this one last read or wrote. */
  newer() {
    const theirs = stored(this.kept.id);
    return theirs && JSON.stringify(theirs.writes) !== JSON.stringify(this.kept.writes) ? theirs : null;
  }

  /** Take over another tab's changes, unless they were made without this tab's. Use any room that has come free. */
  catchUp() {
    const theirs = this.newer();
    const overwritten = theirs && theirs.writes[TAB] !== this.kept.writes[TAB];
    if (this.missing === "all" || overwritten) this.store();
    else if (theirs) [this.kept, this.missing, this.gesture] = [theirs, "", null];
    else if (!stored(this.kept.id)) this.missing = "deleted";
    else if (this.missing && this.write(this.kept)) this.missing = "";
  }

  split() {
    this.kept = this.copy();
    toast(`Another tab changed this draft at the same time. Both are kept, and this one is now “${this.kept.name}”.`);
  }
}
