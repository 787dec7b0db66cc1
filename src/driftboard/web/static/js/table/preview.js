/** Previews. A mouse or the keyboard shows one by pointing; a finger shows it by a first tap, and then confirms. */

import { around, byId, on } from "../dom.js";
import { board, camera } from "./board.js";

/** @type {HTMLElement | null} the control that a first tap has chosen */
let armed = null;
let prompt = ""; // what the preview's words have replaced

/** @param {HTMLElement | null} control @returns {Element[]} what is now shown on the board */
function showGhosts(control) {
  const ghosts = [...board.querySelectorAll("[data-ghost]")];
  return ghosts.filter((ghost) =>
    ghost.classList.toggle("shown", ghost.getAttribute("data-ghost") === control?.dataset.preview),
  );
}

export function armedControl() {
  return armed;
}

/** @param {HTMLElement | null} control or null to put the preview away */
export function arm(control) {
  if (!armed) prompt = byId("prompt").textContent ?? "";
  armed?.classList.remove("armed");
  armed = control;
  control?.classList.add("armed");
  byId("prompt").textContent = control ? (control.dataset.says ?? control.dataset.tip ?? "Play this?") : prompt;
  byId("dock").classList.toggle("previewing", Boolean(control));
  byId("confirm").hidden = byId("cancel").hidden = !control;
  const ghosts = showGhosts(control);
  if (control) camera.reveal(board.contains(control) ? [control, ...ghosts] : ghosts);
}

/** @param {import("./session.js").Session} session */
export function showPreviews(session) {
  const point = (/** @type {Event} */ event) => armed || showGhosts(around(event, "[data-preview]"));
  on("table", "pointerover", (event) => event.pointerType !== "touch" && point(event));
  on("table", "focusin", point);
  on("cancel", "click", () => arm(null));
  // Before the dock is drawn, so that the old prompt is not put back over the new one.
  let shown = "";
  session.watchers.unshift(() => {
    const kept = shown === session.sight ? armed : null; // as when someone has only spoken
    shown = session.sight;
    arm(null);
    if (kept) queueMicrotask(() => kept.isConnected && arm(kept));
  });
}
