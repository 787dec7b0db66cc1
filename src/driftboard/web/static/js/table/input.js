/** Turning clicks and keys into selections and moves. The server's markup says which leads to which. */

import { around, attempt, byId, on } from "../dom.js";
import { byFinger, ignoreRepeat, seriesOf } from "../once.js";
import { arm, armedControl } from "./preview.js";
import { enter } from "./real-taps.js";
import { openSheet } from "./sheets.js";

const CONTROLS = "[data-moves], [data-pick]";
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} node */
function middle(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** Focus the nearest target that lies in a direction. @param {HTMLElement} from @param {number[]} direction */
function focusToward(from, [dx, dy]) {
  const [x, y] = middle(from);
  const ahead = [...byId("board").querySelectorAll("[role=button]")]
    .map((node) => {
      const [across, down] = middle(node).map((value, axis) => value - [x, y][axis]);
      return { node, along: across * dx + down * dy, aside: Math.abs(across * dy + down * dx) };
    })
    .filter(({ along }) => along > 4)
    .sort((a, b) => a.along + 2 * a.aside - b.along - 2 * b.aside);
  /** @type {HTMLElement | undefined} */ (ahead[0]?.node)?.focus();
}

/** @param {import("./session.js").Session} session */
export function takeInput(session) {
  let byKeyboard = false;

  /** @param {HTMLElement | null} node */
  async function activate(node) {
    const { moves, pick, confirm } = node?.dataset ?? {};
    arm(null);
    if (pick !== undefined) await session.look({ pick: pick === session.pick ? "" : pick });
    else if (node && seriesOf(node) !== undefined) await enter(session, node);
    else if (moves) await session.play(JSON.parse(moves), session.scene.version, confirm);
  }

  // The second half of a double click would confirm a preview, or play whatever has just been drawn.
  const hasty = `${CONTROLS}, #confirm, #hinted button, #lesson button`;
  addEventListener("click", (event) => event.detail && around(event, hasty) && ignoreRepeat(), true);
  on("table", "click", (/** @type {MouseEvent} */ event) => {
    const node = around(event, CONTROLS);
    byKeyboard = event.detail === 0;
    if (!node) return;
    if (byId("board").contains(node)) openSheet("");
    const previewsFirst = byFinger() && !byKeyboard && node.dataset.moves && node.dataset.preview;
    return previewsFirst && node !== armedControl() ? arm(node) : activate(node);
  });
  on("confirm", "click", () => activate(armedControl()));
  // On the whole page, since a click on what is then redrawn leaves the focus nowhere.
  addEventListener(
    "keydown",
    attempt((event) => {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      openSheet("");
      return armedControl() ? arm(null) : session.pick && session.look({ pick: "" });
    }),
  );
  on("table", "keydown", (/** @type {KeyboardEvent} */ event) => {
    const node = around(event, "svg [role=button]");
    byKeyboard = true;
    if (!node || !(event.key in ARROWS || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    return event.key in ARROWS ? focusToward(node, ARROWS[event.key]) : event.repeat || activate(node);
  });

  // Redrawing drops the focus, so a keyboard player gets it back at the next thing that they can do.
  session.watchers.push((scene) => {
    if (!byKeyboard || !scene.acting || document.activeElement !== document.body) return;
    const next =
      document.querySelector("#controls button:not([aria-disabled])") ?? document.querySelector("#board [role=button]");
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  });
}
