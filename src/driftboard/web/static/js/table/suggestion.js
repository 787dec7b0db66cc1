/** A suggested move: its marks on the board, and the control that plays it or leads to it. */

import { byId, setMarkup } from "../dom.js";
import { camera } from "./board.js";

/** @typedef {{ moves: string[], text: string, marks: string, confirm: string }} Suggestion */

/** @type {string[]} */
let moves = [];

/** Mark the controls, as must be done again whenever they are drawn. */
export function markControls() {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (
    byId("controls").querySelectorAll("[data-moves], [data-leads]")
  );
  for (const control of controls) {
    /** @type {string[]} */
    const own = moves.length ? JSON.parse(control.dataset.moves ?? control.dataset.leads ?? "") : [];
    const begins = own.length > 0 && own.every((move, n) => move === moves[n]);
    if (control.classList.toggle("suggested", begins)) control.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** @param {Pick<Suggestion, "moves" | "marks"> | null} suggestion or null to take it away */
export function markSuggestion(suggestion) {
  moves = suggestion?.moves ?? [];
  markControls();
  if (setMarkup(byId("advice"), suggestion?.marks ?? "") && suggestion) camera.reveal(byId("advice").children);
}
