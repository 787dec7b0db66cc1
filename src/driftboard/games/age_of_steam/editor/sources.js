/** Where a draft's content comes from: a blank or house board, a file, or its own text. */

import { api, attempt, byId, checkDraft, clearError, on, once, options } from "/static/editor-kit.js";
import { GAME } from "./draft.js";
import { textOf } from "./findings.js";
import { blank, editions, hasTools, isDrawable } from "./formats.js";
import { told } from "./served.js";

/** @param {string} title */
const bare = (title) => title.replace(/^The /, "");

/** @param {string} name */
async function shipped(name) {
  const { draft, draft_toml: text, fault } = await checkDraft(await api("GET", `/content/${name}`));
  if (!draft || !text) throw new Error(fault);
  return isDrawable(draft) ? draft : text;
}

/** Each of them makes a new draft. @param {import("./shelf.js").Shelf} shelf */
export function offerStarts(shelf) {
  const drawn = editions.filter(({ edition }) => hasTools(edition));
  const further = editions.flatMap(({ edition }) => Object.entries(told.kinds[edition].boards));
  byId("start").append(
    ...options([["", "choose…"]]),
    ...options(drawn.map(({ edition, title }) => [`blank ${edition}`, `A blank ${bare(title)} board`])),
    ...options(editions.map(({ edition, title }) => [`house ${edition}`, `The ${bare(title)} house board`])),
    ...options(further.map(([key, title]) => [`house ${key}`, `The ${bare(title)} house board`])),
  );
  const list = /** @type {HTMLSelectElement} */ (byId("start"));
  const showChoice = () => byId("make").toggleAttribute("disabled", !list.value);

  // Choosing alone makes nothing, since each arrow key on the list is a choice.
  async function make() {
    const [kind, rules] = list.value.split(" ");
    shelf.open(shelf.made({ content: kind === "blank" ? blank(rules) : await shipped(rules) }));
  }

  /** @param {File} file */
  async function open(file) {
    clearError();
    const { game, draft, text } = await api("POST", "/files/draft", file).catch((error) =>
      Promise.reject(new Error(`${file.name}: ${error.message}`)),
    );
    if (game && game !== GAME) throw new Error(`${file.name} holds no Age of Steam map.`);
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
 * @param {import("./shelf.js").Shelf} shelf @returns {() => void} a function that shows the text again
 */
export function offerText(shelf) {
  const area = /** @type {HTMLTextAreaElement} */ (byId("text"));
  let visit = {};

  /** @param {string} text */
  async function boardOf(text) {
    const { draft: data, fault } = await checkDraft(text);
    if (!data || !isDrawable(data)) throw new Error(`It cannot be drawn yet: ${fault || "it is no Age of Steam map"}.`);
    return data;
  }

  async function change() {
    const { draft } = shelf;
    const { json } = draft;
    const content = await (draft.isText ? boardOf(String(draft.kept.content)) : textOf(draft));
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
    const label = isText ? "Show the board" : "Edit as text";
    if (byId("switch").textContent !== label) byId("switch").textContent = label;
  };
}
