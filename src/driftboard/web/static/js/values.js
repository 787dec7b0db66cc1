/** Changing any number of a game. Only the server knows what typed text stands for, and what is wrong with it. */

import { api } from "./api.js";
import { button, el } from "./dom.js";
import { ValueList, inWords } from "./value-list.js";

/**
 * @typedef {object} Subject whose values are changed
 * @property {string} game
 * @property {Record<string, any>} [options] the changes in its `set` are where the form begins
 * @property {number} [players]
 * @property {number} [rules_version]
 * @typedef {object} Checked what `POST /api/values/check` answers
 * @property {Record<string, any>} set for `options.set`
 * @property {Record<string, string>} faults by path
 * @property {number[]} players the counts that the changed content is for
 * @property {string[]} warnings that the changes bring
 * @property {Record<string, string>} words by path, a changed value as one would say it
 */

const PAUSE = 200; // milliseconds after a key, before the server is asked
const RETRY = 2000;
/** @type {Checked} */
const UNCHANGED = { set: {}, faults: {}, players: [], warnings: [], words: {} };

export class ValuesForm {
  /**
   * Put `node` on the page. It asks for the values when it is unfolded; call `load` if there may be changes already.
   * @param {() => Subject | Promise<Subject>} subject as it stands now
   * @param {object} [how]
   * @param {(checked: Checked) => unknown} [how.changed] hears what the user's changes come to, after each of them
   * @param {string} [how.title]
   * @param {import("./value-list.js").Action} [how.action]
   */
  constructor(subject, { changed, title = "Change any number", action } = {}) {
    this.subject = subject;
    this.changed = changed;
    /** @type {Map<string, string>} by path, the text of each change */
    this.typed = new Map();
    this.checked = UNCHANGED;
    /** @type {Map<string, string>} each warning, with the path of the change that brought it */
    this.warned = new Map();
    this.list = new ValueList(
      (path, text) => this.type(path, text),
      (path) => [this.typed.get(path), this.faultAt(path), this.warningsAt(path)],
      action,
    );
    this.folder = el("details", {}, el("summary", {}, title), el("div", { class: "fields" }, this.list.nodes));
    this.changes = el("ul", { class: "changes", "aria-label": "Your changes", hidden: true });
    this.note = el("p", { class: "note warn", role: "status", hidden: true });
    this.node = el("div", { class: "values" }, this.folder, this.changes, this.note);
    this.folder.addEventListener("toggle", () => {
      if (this.folder.open && !this.list.values.length) this.load().catch((error) => this.say(error.message));
    });
    this.loads = this.checks = this.timer = 0;
  }

  /** @param {string} text */
  say(text) {
    this.note.textContent = text;
    this.note.hidden = !text;
  }

  /**
   * Begin anew from the subject and the changes that it has, as after an undo. `changed` does not hear of it.
   * @param {Record<string, string>} [typed] changes to begin with instead, such as those that `typed` held before
   */
  async load(typed) {
    clearTimeout(this.timer);
    const number = ++this.loads;
    this.checks += 1; // an answer that is under way is for other changes
    if (!this.list.values.length) this.list.count.textContent = "Fetching the numbers…";
    const listing = await api("POST", "/values", await this.subject());
    if (number !== this.loads) return;
    this.typed = new Map(Object.entries(typed ?? listing.typed));
    this.list.offer(listing.values);
    await this.check();
  }

  /** Drop the values and the changes, since the subject is another. */
  async forget() {
    clearTimeout(this.timer);
    this.loads += 1;
    this.typed.clear();
    this.list.offer([]);
    await (this.folder.open ? this.load() : this.check());
  }

  /** @param {string} path @param {string | null} text */
  type(path, text) {
    this.typed.delete(path); // a fault of several changes is shown at the last
    delete this.checked.words[path];
    if (text !== null) this.typed.set(path, text);
    this.show();
    this.update(PAUSE);
  }

  /** Ask about the changes as they stand, and show the answer unless they have changed since. */
  async check() {
    const [number, typed] = [++this.checks, Object.fromEntries(this.typed)];
    /** @type {Checked} */
    const checked = this.typed.size
      ? await api("POST", "/values/check", { ...(await this.subject()), typed })
      : UNCHANGED;
    if (number === this.checks) {
      this.checked = checked;
      this.place(checked.warnings);
      this.say("");
      this.show();
    }
    return checked;
  }

  /** Check again and tell `changed`. It tries again for as long as the form is on show. */
  update(pause = 0) {
    clearTimeout(this.timer);
    this.checks += 1;
    this.timer = setTimeout(async () => {
      const number = this.checks + 1;
      try {
        await this.check();
      } catch (error) {
        if (number !== this.checks || !this.node.isConnected) return;
        this.say(`The changes have not been checked. ${/** @type {Error} */ (error).message}`);
        return this.update(RETRY);
      }
      if (number === this.checks) this.changed?.(this.checked);
    }, pause);
  }

  /** The cause, without the path that its field stands for. @param {string} path */
  faultAt(path) {
    const fault = this.typed.has(path) ? this.checked.faults[path] : undefined;
    if (!fault?.startsWith(`${path}: `)) return fault;
    const cause = fault.slice(path.length + 2).replace(/^must /, "this must ");
    return `${cause[0].toUpperCase()}${cause.slice(1)}.`;
  }

  /** A warning stays with the change that it came with, for as long as that stands. @param {string[]} warnings */
  place(warnings) {
    const paths = [...this.typed.keys()].reverse();
    /** @param {string} text */
    const pathOf = (text) => paths.find((path) => this.warned.get(text) === path || text.includes(path)) ?? paths[0];
    this.warned = new Map(warnings.map((text) => [text, pathOf(text)]));
  }

  /** @param {string} path @returns {string} */
  warningsAt(path) {
    const own = [...this.warned].filter(([, at]) => at === path && this.typed.has(path));
    const named = (/** @type {string} */ other) => (this.valueAt(other) ? `“${this.valueAt(other)?.name}”` : other);
    return own.map(([text]) => `Warning: ${text.replace(/\bbox(\.[\w+-]+)+/g, named)}.`).join(" ");
  }

  /** @param {string} path */
  valueAt(path) {
    return this.list.values.find((value) => value.path === path);
  }

  /** @param {string} path @param {string} text */
  changeItem(path, text) {
    const value = this.valueAt(path);
    const [name, fault] = [value?.name ?? path, this.faultAt(path)];
    const takeBack = () => {
      this.folder.querySelector("summary")?.focus({ preventScroll: true }); // the button goes
      this.type(path, null);
    };
    const back = button("Take back", takeBack, "quiet");
    back.setAttribute("aria-label", `Take back ${name}`);
    const said = inWords(this.checked.words[path] ?? text);
    const words = [`${name}: `, el("b", {}, said), value && ` (usually ${inWords(value.words)})`];
    const remark = fault ?? this.warningsAt(path);
    return el("li", {}, el("div", {}, words, remark && el("p", { class: "note warn" }, remark)), back);
  }

  show() {
    this.list.refresh();
    const items = [...this.typed].map(([path, text]) => this.changeItem(path, text));
    // An answer must not take a button from under a finger.
    if (items.map((item) => item.outerHTML).join("") !== this.changes.innerHTML) this.changes.replaceChildren(...items);
    this.changes.hidden = !items.length;
  }

  /** What the changes come to. If one is wrong, this shows it and throws. */
  async accepted() {
    clearTimeout(this.timer);
    const checked = await this.check();
    const [wrong] = Object.keys(checked.faults);
    if (wrong === undefined) return checked;
    this.folder.open = true;
    this.list.focus(wrong);
    throw new Error(`Change “${this.valueAt(wrong)?.name ?? wrong}” to start, or take it back.`);
  }
}
