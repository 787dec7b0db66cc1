/** A map being edited, with its history. It is stored at each change, and never over what another tab has stored. */

import { readDraft, toast, writeDraft } from "/static/editor-kit.js";
import { afterStep, stepBetween } from "./steps.js";

/**
 * @typedef {Record<string, any>} MapData it has the keys of a map file
 * @typedef {{ x: number, y: number }} Point
 * @typedef {import("./forms.js").Control} Control
 * @typedef {{ tool: string, take: (tool: string) => void }} Hand the tool in use, and a way to take another
 * @typedef {object} Format how one kind of board is drawn and edited
 * @property {[string, string, string][]} tools each one's key, label and help
 * @property {Map<string, { name: string, paint: string }>} [palette] by mark, the terrains to paint with
 * @property {() => void} [addToPalette]
 * @property {() => number[]} frame
 * @property {() => Element[]} draw
 * @property {(tool: string, at: Point, stroke: object, dragging: boolean) => void} use
 * @property {() => Control[]} properties
 * @property {() => Control[]} inspector
 * @typedef {object} Kept what is stored of a draft
 * @property {string} id
 * @property {string} game
 * @property {string} name which follows the map's until it is renamed
 * @property {boolean} renamed
 * @property {number} created
 * @property {MapData | string} content a map, or a file's text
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
    this.selected = this.kept.selected; // a stop's hex or id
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

  get map() {
    return /** @type {MapData} */ (this.kept.content);
  }

  get json() {
    return JSON.stringify(this.kept.content);
  }

  /** Whether leaving the page would lose work. */
  get atRisk() {
    const { past, future, typed } = this.kept;
    const worked = past.length + future.length + Object.keys(typed).length > 0;
    return this.missing === "all" && worked && this.downloaded !== this.json;
  }

  /** @param {(map: MapData) => void} edit @param {object} [gesture] changes by the same one are undone together */
  change(edit, gesture) {
    const before = this.json;
    edit(this.map);
    if (this.json !== before && this.map.house) {
      delete this.map.house; // an edited board is its editor's own
      delete this.map.about;
    }
    this.record(before, gesture);
  }

  /** @param {MapData | string} content @param {object} [gesture] */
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
    const { name } = this.map;
    if (!kept.renamed && typeof name === "string" && name.trim()) kept.name = name.trim();
    kept.selected = this.selected;
    // When storage is short, the map itself comes first.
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
