/** The first release kept one draft, with whole maps as its history, and one photo. They become a named draft. */

import {
  deleteDraft,
  discard,
  Draft,
  keptDrafts,
  parsed,
  readStored,
  stepBetween,
  writeStored,
} from "/static/editor-kit.js";

const DRAFT = "driftboard.editor";
const PHOTO = "driftboard.editor.photo"; // the picture stays there

/** @param {import("./formats.js").MapData} blank for a photo that has no draft @returns {Draft | null} */
export function migrate(blank) {
  const text = readStored(DRAFT);
  const { map, past = [] } = parsed(text) ?? {};
  const { url, ...fit } = parsed(readStored(PHOTO)) ?? {};
  if (!map && (!url || keptDrafts().some((/** @type {any} */ kept) => kept.photo?.key === PHOTO))) return null;
  const content = map ?? blank;
  /** @type {string[]} */
  const maps = [...past, JSON.stringify(content)];
  const steps = maps.slice(1).map((later, n) => stepBetween(later, maps[n]));
  const draft = new Draft({ content, past: steps, photo: url ? { key: PHOTO, ...fit } : null });
  if (map) discard(DRAFT); // first, since storage may have no room for both
  draft.store();
  if (draft.missing && text) {
    deleteDraft(draft.kept.id);
    writeStored(DRAFT, text);
    draft.missing = "all";
  }
  return draft;
}
