/** The drafts that this browser keeps, each under a key of its own. Editors write them, and the lab reads them. */

import { api } from "./api.js";
import { isPassing } from "./retrying.js";
import { discard, parsed, readStored, storedKeys, writeStored } from "./storage.js";

/**
 * @typedef {Record<string, any> | string} Content the keys of a file, or its text
 * @typedef {{ id: string, game: string, name: string, created: number, content: Content }} KeptDraft
 * @typedef {object} Verdict
 * @property {string} fault
 * @property {string[]} lacks those of the warnings that leave nothing to play for
 * @property {string[]} warnings
 * @property {string} [toml]
 * @property {string} [draft_toml] of a sound draft, without the defaults that follow other keys
 * @property {Record<string, any> | null} [draft] the data to edit
 * @typedef {import("./setup.js").Offer & Verdict} Findings
 */

const PREFIX = "driftboard.draft.";

/** @param {string} id @returns {KeptDraft | null} */
export function readDraft(id) {
  const kept = parsed(readStored(PREFIX + id));
  return kept?.content != null && kept.id === id ? kept : null;
}

/** @param {KeptDraft} draft with whatever else its editor keeps @returns {boolean} whether storage took it */
export function writeDraft(draft) {
  return writeStored(PREFIX + draft.id, JSON.stringify(draft));
}

/** @param {string} id */
export function deleteDraft(id) {
  discard(PREFIX + id);
}

export function keptDrafts() {
  return storedKeys().flatMap((key) => (key.startsWith(PREFIX) && readDraft(key.slice(PREFIX.length))) || []);
}

/** Call back whenever another tab may have changed a draft. @param {() => void} changed */
export function watchDrafts(changed) {
  addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && changed());
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}

/** Ids and titles, the oldest first. Namesakes are numbered. @param {KeptDraft[]} drafts @returns {[string, string][]} */
export function draftTitles(drafts) {
  const sorted = [...drafts].sort((a, b) => a.created - b.created);
  return sorted.map(({ id, name }, n) => {
    const before = sorted.slice(0, n).filter((other) => other.name === name).length;
    return [id, before ? `${name} (${before + 1})` : name];
  });
}

/** @param {Content} content @returns {Promise<Findings>} */
export async function checkDraft(content) {
  try {
    return await (typeof content === "string"
      ? api("POST", "/files/draft", new Blob([content]))
      : api("POST", "/content/check", content));
  } catch (error) {
    if (isPassing(error)) throw error;
    return /** @type {any} */ ({ fault: /** @type {Error} */ (error).message, lacks: [], warnings: [] });
  }
}

/** What there is to start a game from, unless the draft must be mended first. @param {Content} content */
export async function playableDraft(content) {
  const { fault, lacks, game, edition, name, players, options, warnings } = await checkDraft(content);
  if (fault || lacks.length) throw new Error(`Mend this first: ${fault || lacks[0]}.`);
  return { game, edition, name, players, options, warnings };
}
