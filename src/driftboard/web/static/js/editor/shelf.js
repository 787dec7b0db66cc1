/** The list of drafts: which one is open, and renaming, copying and deleting it. */

import { confirmed, dialog } from "../dialogs.js";
import { byId, el, on, options, patchChildren, toast } from "../dom.js";
import { deleteDraft, draftTitles, keptDrafts, watchDrafts } from "../drafts.js";
import { once } from "../once.js";
import { discard, recall, store } from "../storage.js";
import { Draft, GAME } from "./draft.js";

/** @typedef {import("./draft.js").Kept} Kept */

const LAST_OPENED = `driftboard.editor.opened.${GAME}`;
const MISSING = {
  "": "",
  history: "This browser's storage is full: it keeps the draft, but not its undo history. Delete a draft or a photo.",
  all: "This browser cannot keep the draft, since its storage is full or switched off. Save it as TOML before you leave.",
  deleted: "This draft was deleted in another tab. It is kept again if you change it here.",
};

const idInAddress = () => new URLSearchParams(location.hash.slice(1)).get("draft");

export class Shelf {
  /** @param {() => import("./draft.js").Data} blank @param {Draft | null} [first] to open, in place of the last */
  constructor(blank, first = null) {
    this.blank = blank;
    this.onChange = () => {};
    /** @type {Draft[]} those that were open in this tab, since storage may not have them */
    this.opened = [];
    this.stored = this.readAll();
    /** @type {Draft} */
    this.draft = first ?? this.find(idInAddress()) ?? this.fallback();
    this.open(this.draft);
    this.listen();
    this.sayIfUnknown(idInAddress());
  }

  /** @param {string | null} id */
  sayIfUnknown(id) {
    if (!id || this.find(id)) return;
    toast(`This browser has no such draft, so “${this.draft.kept.name}” is open. To pass a draft on, save it as TOML.`);
  }

  followOtherTabs() {
    const before = draftTitles(this.stored);
    this.refresh();
    const gone = before.find(([id]) => !this.stored.some((kept) => kept.id === id));
    if (gone) toast(`“${gone[1]}” was deleted in another tab.`);
  }

  readAll() {
    return /** @type {Kept[]} */ (keptDrafts().filter(({ game }) => game === GAME));
  }

  get all() {
    const here = this.opened.map(({ kept }) => kept);
    return [...this.stored.filter(({ id }) => !here.some((kept) => kept.id === id)), ...here];
  }

  /** @param {string | null | undefined} id */
  find(id) {
    const kept = this.stored.find((one) => one.id === id);
    return this.opened.find((draft) => draft.kept.id === id) ?? (kept && new Draft(structuredClone(kept)));
  }

  fallback() {
    return (
      this.find(recall(LAST_OPENED)) ??
      this.find(draftTitles(this.all).at(-1)?.[0]) ??
      this.made({ content: this.blank() })
    );
  }

  /** @param {ConstructorParameters<typeof Draft>[0]} given */
  made(given) {
    const draft = new Draft(given);
    draft.store();
    return draft;
  }

  /** @param {Draft} draft */
  open(draft) {
    this.draft = draft;
    if (!this.opened.includes(draft)) this.opened.push(draft);
    draft.onChange = () => this.onChange();
    store(LAST_OPENED, draft.kept.id);
    this.refresh();
  }

  refresh() {
    for (const draft of this.opened) draft.catchUp();
    this.opened = this.opened.filter((draft) => draft === this.draft || draft.missing !== "deleted");
    this.stored = this.readAll();
    this.onChange();
  }

  /** Free a photo's room, unless a draft still has it. @param {Kept["photo"]} photo */
  release(photo) {
    this.stored = this.readAll();
    if (photo && !this.all.some((kept) => kept.photo?.key === photo.key)) discard(photo.key);
    this.refresh();
  }

  async rename() {
    const { draft } = this;
    const name = el("input", { value: draft.kept.name, maxlength: 120, focus: () => name.select() });
    const submit = () => {
      if (!name.value.trim()) throw new Error("A draft needs a name.");
      draft.update({ name: name.value.trim(), renamed: true });
    };
    await dialog("Rename the draft", [el("label", {}, "New name", name)], { accept: "Rename", submit });
  }

  async remove() {
    const { draft } = this;
    const title = new Map(draftTitles(this.all)).get(draft.kept.id);
    if (!(await confirmed(`“${title}” and its history will be deleted from this browser.`, "Delete it"))) return;
    deleteDraft(draft.kept.id);
    this.opened = this.opened.filter((other) => other !== draft);
    this.stored = this.readAll();
    this.open(this.fallback());
    this.release(draft.kept.photo);
  }

  listen() {
    const show = (/** @type {string | null} */ id) => this.open(this.find(id) ?? this.draft);
    const copy = () => {
      this.open(this.made(this.draft.copy()));
      toast(`You are now in “${this.draft.kept.name}”.`);
    };
    on("drafts", "change", ({ target }) => show(target.value));
    on(
      "rename",
      "click",
      once(() => this.rename()),
    );
    on("copy", "click", once(copy));
    on(
      "delete",
      "click",
      once(() => this.remove()),
    );
    watchDrafts(() => this.followOtherTabs());
    addEventListener("hashchange", () => {
      this.sayIfUnknown(idInAddress());
      show(idInAddress());
    });
    addEventListener("beforeunload", (event) => {
      if (!this.opened.some((draft) => draft.atRisk)) return;
      event.preventDefault();
      event.returnValue = "unsaved"; // for Chrome before 119
    });
  }

  show() {
    const { kept, missing } = this.draft;
    const list = /** @type {HTMLSelectElement} */ (byId("drafts"));
    const isDeleted = (/** @type {string} */ id) => id === kept.id && missing === "deleted";
    const titles = draftTitles(this.all);
    patchChildren(list, options(titles.map(([id, title]) => [id, isDeleted(id) ? `${title} (deleted)` : title])));
    list.value = kept.id;
    if (byId("unkept").textContent !== MISSING[missing]) byId("unkept").textContent = MISSING[missing];
    byId("unkept").hidden = !missing;
    if (idInAddress() !== kept.id) history.replaceState(null, "", `#draft=${kept.id}`); // for a reload of this tab
  }
}
