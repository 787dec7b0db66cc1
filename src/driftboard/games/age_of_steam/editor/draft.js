/** The map being edited. It has the keys of a map file, and it and its undo history survive a reload. */

import { recall, store, toast } from "/static/editor-kit.js";

/**
 * @typedef {Record<string, any>} MapData
 * @typedef {{ x: number, y: number }} Point
 * @typedef {object} Format how one kind of board is drawn and edited
 * @property {[string, string, string][]} tools each one's key, label and help
 * @property {() => number[]} frame
 * @property {() => Element[]} draw
 * @property {(tool: string, at: Point, dragging: boolean) => void} use
 * @property {() => Element[]} properties
 * @property {() => Element[]} inspector
 */

const KEY = "driftboard.editor";
const MOST_UNDOS = 60;

export class Draft {
  /** @param {MapData} fallback */
  constructor(fallback) {
    const stored = JSON.parse(recall(KEY) ?? "{}");
    /** @type {MapData} */
    this.map = stored.map ?? fallback;
    /** @type {string[]} */
    this.past = stored.past ?? [];
    /** @type {string[]} */
    this.future = [];
    this.selected = ""; // a stop's hex or id
    this.warned = false;
    this.onChange = () => {};
  }

  /** @param {(map: MapData) => void} edit @param {boolean} [goesOn] whether it is part of the last change, for undo */
  change(edit, goesOn = false) {
    const before = JSON.stringify(this.map);
    edit(this.map);
    if (JSON.stringify(this.map) !== before) {
      if (this.map.house) {
        delete this.map.house; // an edited board is its editor's own
        delete this.map.about;
      }
      if (!goesOn) this.past.push(before);
      this.future = [];
    }
    this.store();
  }

  /** @param {MapData} map */
  replace(map) {
    this.past.push(JSON.stringify(this.map));
    this.future = [];
    this.map = map;
    this.selected = "";
    this.store();
  }

  /** @param {boolean} back undo, or else redo */
  travel(back) {
    const [from, to] = back ? [this.past, this.future] : [this.future, this.past];
    const map = from.pop();
    if (!map) return;
    to.push(JSON.stringify(this.map));
    this.map = JSON.parse(map);
    this.store();
  }

  store() {
    this.past = this.past.slice(-MOST_UNDOS);
    this.onChange();
    // When storage is short, the map itself comes first.
    const kept =
      store(KEY, JSON.stringify({ map: this.map, past: this.past })) || store(KEY, JSON.stringify({ map: this.map }));
    if (!kept && !this.warned) toast("This browser cannot keep the map. Save it as TOML before you leave the page.");
    this.warned = !kept;
  }
}
