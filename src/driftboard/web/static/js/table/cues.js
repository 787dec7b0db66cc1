/** How each kind of cue looks. They are described in drawing/cues.py. */

import { byId, el, setMarkup, svgEl } from "../dom.js";
import { board } from "./board.js";
import { scoreOf } from "./facts.js";

/**
 * @typedef {{ kind: string, sound: string, moves: string } & Record<string, any>} Cue
 * @typedef {{ haste: number, colors: string[] }} Staging `haste` is 1 at the usual speed, and more when cues are waiting
 * @typedef {(cue: any, staging: Staging) => Promise<unknown>} Effect resolves when the next cue may begin
 */

const TRAY_STAYS = 1300; // milliseconds
const [LANES, LANE] = [5, 34]; // what starts in the middle takes turns in rows of so many pixels

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Animate something, and then remove it. @param {Element} node @param {PropertyIndexedKeyframes | Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function briefly(node, frames, timing) {
  return node.animate(frames, { fill: "both", ...timing }).finished.finally(() => node.remove());
}

/** @param {SVGElement} node */
const onBoard = (node) => byId("effects").appendChild(node);

/** @type {Effect} */
function travel({ piece, path, seconds }, { haste }) {
  const way = /** @type {SVGPathElement} */ (onBoard(svgEl("path", { d: path })));
  const length = way.getTotalLength();
  const points = Array.from({ length: 25 }, (_, n) => way.getPointAtLength((length * n) / 24));
  way.remove();
  const mover = onBoard(svgEl("g"));
  setMarkup(mover, piece);
  const transform = points.map(({ x, y }) => `translate(${x}px, ${y}px)`);
  return briefly(mover, { transform }, { duration: (1000 * seconds) / haste });
}

/** @type {Effect} */
function trace({ path, color, width, seconds }, { haste }) {
  const look = { fill: "none", stroke: color, "stroke-width": width, "stroke-linejoin": "round" };
  const stroke = onBoard(svgEl("path", { d: path, pathLength: 1, "stroke-dasharray": 1, ...look }));
  const duration = (1000 * seconds) / haste;
  const frames = { strokeDashoffset: ["1px", "0px", "0px"], opacity: [1, 1, 0] };
  briefly(stroke, frames, { duration: 2 * duration });
  return pause(duration);
}

/** @type {Effect} */
function burst({ at: [x, y], color, radius }, { haste }) {
  const ripple = onBoard(svgEl("circle", { r: radius, fill: "none", stroke: color, "stroke-width": radius / 6 }));
  const transform = [0.3, 1.3].map((scale) => `translate(${x}px, ${y}px) scale(${scale})`);
  briefly(ripple, { transform, opacity: [1, 0] }, { duration: 650, easing: "ease-out" });
  return pause(60 / haste);
}

/** Where on the screen a place of the board is, or the nearest that is shown. @param {number[] | null} at */
function onScreen(at) {
  const { left, top, right, bottom } = board.getBoundingClientRect();
  if (!at) return { x: (left + right) / 2, y: (top + bottom) / 2 };
  const { x, y } = new DOMPoint(at[0], at[1]).matrixTransform(board.getScreenCTM() ?? undefined);
  return { x: Math.max(left, Math.min(right, x)), y: Math.max(top, Math.min(bottom, y)) };
}

let flown = 0;

/** @type {Effect} */
function fly({ seat, what, at }, { haste, colors }) {
  const score = scoreOf(seat);
  const goal = score.getBoundingClientRect();
  const from = onScreen(at);
  if (!at) from.y += LANE * ((flown++ % LANES) - (LANES - 1) / 2);
  const chip = document.body.appendChild(el("div", { class: "flying", "aria-hidden": "true" }));
  setMarkup(chip, what);
  chip.style.borderColor = colors[seat];
  /** @param {number} x @param {number} y @param {number} scale */
  const place = (x, y, scale) => `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;
  const frames = [
    { transform: place(from.x, from.y, 0.4), opacity: 0, easing: "ease-out" },
    { transform: place(from.x, from.y - 18, 1.1), opacity: 1, offset: 0.2 },
    { transform: place(from.x, from.y - 22, 1.1), opacity: 1, offset: 0.45, easing: "ease-in" },
    { transform: place(goal.left + goal.width / 2, goal.top + goal.height / 2, 0.7), opacity: 0.8 },
  ];
  briefly(chip, frames, { duration: 1100 / Math.sqrt(haste) }).then(() =>
    score.animate({ transform: ["none", "scale(1.3)", "none"] }, 260),
  );
  return pause(at ? 40 : 260 / Math.sqrt(haste));
}

let trayTimer = 0;

/** @type {Effect} */
function roll({ faces, caption }, { haste }) {
  const tray = byId("tray");
  if (tray.hidden || tray.firstChild?.textContent !== caption)
    tray.replaceChildren(el("div", {}, caption), el("div", { class: "row" }));
  tray.hidden = false;
  const duration = 480 / haste;
  for (const face of faces) {
    const die = tray.children[1].appendChild(el("span"));
    setMarkup(die, face);
    const transform = ["translate(-50px, -20px) rotate(-400deg)", "translate(6px, 3px) rotate(18deg)", "none"];
    die.animate({ transform, opacity: [0, 1, 1], offset: [0, 0.75, 1] }, { duration, easing: "ease-out" });
  }
  clearTimeout(trayTimer);
  trayTimer = setTimeout(() => (tray.hidden = true), duration + TRAY_STAYS);
  return pause(duration / 2);
}

/** @type {Record<string, Effect | undefined>} */
export const EFFECTS = { travel, trace, burst, fly, roll };
