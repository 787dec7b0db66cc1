/** Where a draft's content comes from: a blank, house content, a file, or its own text. */

import { api } from "../api.js";
import { attempt, byId, clearError, on, options } from "../dom.js";
import { checkDraft } from "../drafts.js";
import { once } from "../once.js";
import { GAME } from "./draft.js";
import { textOf } from "./findings.js";

/**
 * @typedef {import("./draft.js").Data} Data
 * @typedef {object} Files what an editor edits
 * @property {string} noun such as "Age of Steam map"
 * @property {string} drawn what it shows in place of the text, such as "the board"
 * @property {(data: Data | null | undefined) => boolean} isDrawable any other file is mended as text
 * @typedef {{ key: string, title: string, content: () => Data | string | Promise<Data | string> }} Start
 */

/** @param {string} name @param {Files} files */
export async function shipped(name, { isDrawable }) {
  const { draft, draft_toml: text, fault } = await checkDraft(await api("GET", `/content/${name}`));
  if (!draft || !text) throw new Error(fault);
  return isDrawable(draft) ? draft : text;
}

/** Each of them makes a new draft. @param {import("./shelf.js").Shelf} shelf @param {Files} files @param {Start[]} starts */
export function offerStarts(shelf, { noun, isDrawable }, starts) {
  byId("start").append(...options([["", "choose…"]]), ...options(starts.map(({ key, title }) => [key, title])));
  const list = /** @type {HTMLSelectElement} */ (byId("start"));
  const showChoice = () => byId("make").toggleAttribute("disabled", !list.value);

  // Choosing alone makes nothing, since each arrow key on the list is a choice.
  async function make() {
    const start = starts.find(({ key }) => key === list.value);
    if (start) shelf.open(shelf.made({ content: await start.content() }));
  }

  /** @param {File} file */
  async function open(file) {
    clearError();
    const { game, draft, text } = await api("POST", "/files/draft", file).catch((error) =>
      Promise.reject(new Error(`${file.name}: ${error.message}`)),
    );
    if (game && game !== GAME) throw new Error(`${file.name} holds no ${noun}.`);
    shelf.open(shelf.made({ content: isDrawable(draft) ? draft : text, name: file.name.replace(/\.toml$/i, "") }));
  }

  on("start", "change", showChoice);
  on("make", "click", once(make));
  on("open", "change", ({ target }) => target.files[0] && open(target.files[0]).finally(() => (target.value = "")));
  const handed = new URLSearchParams(location.hash.slice(1)); // by the home page
  const text = handed.get("text");
  if (text !== null) attempt(() => open(new File([text], handed.get("file") ?? "Untitled")))();
}

/**
 * Any fault can be mended in the file's text, also one that no tool reaches.
 * @param {import("./shelf.js").Shelf} shelf @param {Files} files
 * @returns {() => void} a function that shows the text again
 */
export function offerText(shelf, { noun, drawn, isDrawable }) {
  const area = /** @type {HTMLTextAreaElement} */ (byId("text"));
  let visit = {};

  /** @param {string} text */
  async function dataOf(text) {
    const { draft: data, fault } = await checkDraft(text);
    if (!data || !isDrawable(data)) throw new Error(`It cannot be drawn yet: ${fault || `it is no ${noun}`}.`);
    return data;
  }

  async function change() {
    const { draft } = shelf;
    const { json } = draft;
    const content = await (draft.isText ? dataOf(String(draft.kept.content)) : textOf(draft));
    if (draft.json === json) draft.replace(content); // or it was edited meanwhile
  }

  on("switch", "click", once(change));
  on("text", "input", () => shelf.draft.replace(area.value, visit));
  on("text", "focusout", () => (visit = {}));
  return () => {
    const { isText, kept } = shelf.draft;
    area.hidden = !isText;
    area.parentElement?.classList.toggle("drawn", !isText);
    if (isText && area.value !== kept.content) area.value = String(kept.content);
    const label = isText ? `Show ${drawn}` : "Edit as text";
    if (byId("switch").textContent !== label) byId("switch").textContent = label;
  };
}

/** A file may have been chosen while the list of games was still on its way. */
export function takeEarlyFiles() {
  for (const input of document.querySelectorAll("input[type=file]")) {
    if (/** @type {HTMLInputElement} */ (input).files?.length) input.dispatchEvent(new Event("change"));
  }
}
