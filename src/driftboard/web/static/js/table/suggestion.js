/** A suggested move: its marks on the board, and its control. */

import { byId, setMarkup } from "../dom.js";
import { camera } from "./board.js";

/** @typedef {{ moves: string[], text: string, marks: string, confirm: string }} Suggestion */

/** @param {Pick<Suggestion, "moves" | "marks"> | null} suggestion or null to take it away */
export function markSuggestion(suggestion) {
  const moves = suggestion?.moves ?? [];
  const changed = setMarkup(byId("advice"), suggestion?.marks ?? "");
  for (const control of byId("controls").querySelectorAll("[data-moves]")) {
    /** @type {string[]} */
    const own = moves.length ? JSON.parse(control.getAttribute("data-moves") ?? "") : [""];
    const begins = own.every((move, n) => move === moves[n]);
    if (control.classList.toggle("suggested", begins)) control.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  if (changed && suggestion) camera.reveal(byId("advice").children);
}
