/** Undo and Redo, by their buttons and their keys. */

import { around, byId, on } from "../dom.js";

export const isAsking = () => document.querySelector("dialog[open]") !== null;

/**
 * @param {import("./shelf.js").Shelf} shelf @param {(before: import("../drafts.js").Content) => void} [travelled]
 * @returns {() => void} a function that shows again what can be done
 */
export function offerUndo(shelf, travelled) {
  /** @param {boolean} back */
  function travel(back) {
    const before = shelf.draft.kept.content;
    shelf.draft.travel(back);
    travelled?.(before);
  }

  on("undo", "click", () => travel(true));
  on("redo", "click", () => travel(false));
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if ((key !== "z" && key !== "y") || isAsking() || around(event, "textarea")) return;
    event.preventDefault(); // the browser's own history of the fields knows nothing of the rest
    travel(key === "z" && !event.shiftKey);
  });

  return () => {
    byId("undo").toggleAttribute("disabled", !shelf.draft.kept.past.length);
    byId("redo").toggleAttribute("disabled", !shelf.draft.kept.future.length);
  };
}
