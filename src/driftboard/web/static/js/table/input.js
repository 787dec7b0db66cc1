/** Turning clicks and keys into selections and moves. The server's markup says which leads to which. */

import { confirmed } from "../dialogs.js";
import { around, byId, on } from "../dom.js";

const DOUBLE_CLICK = 350;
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

/** @param {Event} event */
function preview(event) {
  const name = around(event, "[data-preview]")?.dataset.preview;
  for (const ghost of byId("board").querySelectorAll("[data-ghost]")) {
    ghost.classList.toggle("shown", ghost.getAttribute("data-ghost") === name);
  }
}

/** @param {import("./session.js").Session} session */
export function takeInput(session) {
  let byKeyboard = false;
  let lastMove = -Infinity;

  /** @param {HTMLElement | null} node */
  async function activate(node) {
    const { moves, pick, confirm } = node?.dataset ?? {};
    const { version } = session.scene;
    if (pick !== undefined) await session.look({ pick: pick === session.pick ? "" : pick });
    else if (moves && (!confirm || (await confirmed(confirm)))) await session.play(JSON.parse(moves), version);
  }

  on("table", "click", (/** @type {PointerEvent} */ event) => {
    const node = around(event, "[data-moves], [data-pick]");
    byKeyboard = event.detail === 0;
    // A finger cannot hover, so its first tap shows the preview and its second plays.
    if (event.pointerType === "touch" && node?.dataset.preview && !node.classList.contains("armed")) {
      document.querySelector(".armed")?.classList.remove("armed");
      node.classList.add("armed");
      byId("prompt").textContent = `${node.dataset.tip ?? "It is shown on the board"}. Tap again to play it.`;
      return preview(event);
    }
    if (node?.dataset.moves) {
      // The second click of a double click would land on whatever has just been drawn in the first one's place.
      // The second tap on a preview is meant, however soon it comes.
      if (event.detail > 1 && event.timeStamp - lastMove < DOUBLE_CLICK && !node.classList.contains("armed")) return;
      lastMove = event.timeStamp;
      node.classList.remove("armed"); // the same button may be offered again
    }
    return activate(node);
  });
  on("table", "keydown", (/** @type {KeyboardEvent} */ event) => {
    const node = around(event, "svg [role=button]");
    byKeyboard = true;
    if (event.key === "Escape" && session.pick) return session.look({ pick: "" });
    if (!node || !(event.key in ARROWS || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    return event.key in ARROWS ? focusToward(node, ARROWS[event.key]) : activate(node);
  });
  on("table", "pointerover", preview);
  on("table", "focusin", preview);

  // Redrawing drops the focus, so a keyboard player gets it back at the next thing that they can do.
  session.watchers.push((scene) => {
    if (!byKeyboard || !scene.acting || document.activeElement !== document.body) return;
    const next =
      document.querySelector("#controls button:not([aria-disabled])") ?? document.querySelector("#board [role=button]");
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  });
}
