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
export { leaveFor, once } from "./js/once.js";
export { insist } from "./js/retrying.js";
export { search } from "./js/search.js";
export { library, setUp } from "./js/setup.js";
export { discard, parsed, readStored, recall, store, writeStored } from "./js/storage.js";
export { Viewport } from "./js/viewport.js";
