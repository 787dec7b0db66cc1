/** Pasting a list from a spreadsheet, and copying it to one. The server reads and writes the rows. */

import { api, dialog, el, GAME, toast } from "/static/editor-kit.js";
import { resourcesOf } from "./guilds.js";
import { told } from "./served.js";

/** @typedef {import("/static/editor-kit.js").Draft} Draft */

const PLAIN = { rows: 7, wrap: "off", spellcheck: "false", autocapitalize: "off" };

/** The headings, each over a cell that this draft could have. @param {string} part @param {string[]} resources */
function example(part, resources) {
  const usual = resourcesOf(told.blank);
  const own = (/** @type {string} */ word) => resources[usual.indexOf(word)] ?? word;
  const columns = Object.entries(told.columns[part]).map(([heading, cell]) =>
    el("div", {}, el("dt", {}, heading), el("dd", {}, cell.replace(/\w+/g, own))),
  );
  return el("dl", { class: "columns" }, columns);
}

/** @param {Draft} draft @param {string} part a list of the file @returns {Promise<number>} the first entry that was pasted, or -1 */
export async function pasteRows(draft, part, text = "") {
  const area = el("textarea", { ...PLAIN, "aria-label": "Rows", autofocus: true }, text);
  const afresh = el("input", { type: "checkbox" });
  const replaces =
    part === "tile" ? "Under a heading “number”, a row replaces that tile." : "A row replaces its namesake.";
  const resources = resourcesOf(draft.data).map(String);
  let first = -1;

  async function submit() {
    const entries = afresh.checked ? [] : draft.data[part];
    const found = await api("POST", `/editors/${GAME}/read-rows`, { part, entries, resources, text: area.value });
    draft.change((data) => (data[part] = found.entries));
    first = found.first;
    toast(`${found.added} added, and ${found.changed} replaced. Undo takes that back.`);
  }

  const body = [
    el("p", { class: "note" }, `Copy cells in these columns. With their headings, any order will do. ${replaces}`),
    example(part, resources),
    area,
    el("label", {}, "Empty the list first", afresh),
  ];
  await dialog("Paste rows", body, { accept: "Take the rows", submit });
  return first;
}

/** @param {Draft} draft @param {string} part */
export async function copyRows(draft, part) {
  const { text } = await api("POST", `/editors/${GAME}/write-rows`, { part, entries: draft.data[part] });
  const area = el("textarea", { ...PLAIN, "aria-label": "Rows", readonly: true }, text);

  async function submit() {
    area.select();
    // Browsers offer the clipboard only over HTTPS or on localhost.
    await (navigator.clipboard?.writeText(text) ?? document.execCommand("copy"));
    toast("The rows are copied.");
  }

  const note = el("p", { class: "note" }, "Paste these into a spreadsheet, and bring them back with Paste rows.");
  await dialog("Copy rows", [note, area], { accept: "Copy them", submit });
}
