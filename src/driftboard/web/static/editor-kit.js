/** What a game's editor may use of the client. The modules under js/ are the client's own, and may change. */

export { api } from "./js/api.js";
export { confirmed, dialog } from "./js/dialogs.js";
export {
  around,
  attempt,
  button,
  byId,
  clearError,
  download,
  el,
  on,
  options,
  patchChildren,
  setMarkup,
  svgEl,
  toast,
} from "./js/dom.js";
export {
  checkDraft,
  deleteDraft,
  draftTitles,
  keptDrafts,
  playableDraft,
  readDraft,
  watchDrafts,
  writeDraft,
} from "./js/drafts.js";
export { givenAt, inForce, isChanged, numbersOf, pathOf, put, strays, withNames } from "./js/editor/box.js";
export { action, areTables, areWords, controlFor, field, isTable, signed } from "./js/editor/controls.js";
export { Draft, GAME, newId } from "./js/editor/draft.js";
export { watchFindings } from "./js/editor/findings.js";
export { Form } from "./js/editor/forms.js";
export { isAsking, offerUndo } from "./js/editor/history.js";
export { placed, ruleField, strayFields } from "./js/editor/rule-fields.js";
export { games, served } from "./js/editor/served.js";
export { Shelf } from "./js/editor/shelf.js";
export { offerStarts, offerText, shipped, takeEarlyFiles } from "./js/editor/sources.js";
export { stepBetween } from "./js/editor/steps.js";
export { leaveFor, once } from "./js/once.js";
export { insist } from "./js/retrying.js";
export { search } from "./js/search.js";
export { library, setUp } from "./js/setup.js";
export { discard, parsed, readStored, recall, store, writeStored } from "./js/storage.js";
export { Viewport } from "./js/viewport.js";

/**
 * @typedef {import("./js/editor/draft.js").Data} Data
 * @typedef {import("./js/editor/forms.js").Control} Control
 * @typedef {import("./js/editor/served.js").Setting} Setting
 */
