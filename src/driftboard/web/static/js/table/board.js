/** Showing the server's drawing, with pieces that glide from where they were. */

import { byId, calm, patchMarkup, setMarkup } from "../dom.js";
import { Viewport } from "../viewport.js";
import { Camera } from "./camera.js";

const ARC_POINTS = 24;

export const board = /** @type {SVGSVGElement} */ (/** @type {unknown} */ (byId("board")));
const viewport = new Viewport(board);
export const camera = new Camera(viewport);

/** @param {string} place as "x,y" */
function point(place) {
  const [x, y] = place.split(",").map(Number);
  return { x, y };
}

/**
 * The way of a piece that orbits.
 * @param {{ x: number, y: number }[]} places its start, its end and the middle of its orbit @param {boolean} back
 */
function arc([from, to, middle], back) {
  const [start, end] = [from, to].map(({ x, y }) => ({
    angle: Math.atan2(y - middle.y, x - middle.x),
    radius: Math.hypot(x - middle.x, y - middle.y),
  }));
  const clockwise = (end.angle - start.angle + 2 * Math.PI) % (2 * Math.PI);
  const sweep = back ? clockwise - 2 * Math.PI : clockwise;
  return Array.from({ length: ARC_POINTS + 1 }, (_, n) => {
    const share = n / ARC_POINTS;
    const [angle, radius] = [start.angle + sweep * share, start.radius + (end.radius - start.radius) * share];
    return { x: middle.x + radius * Math.cos(angle), y: middle.y + radius * Math.sin(angle) };
  });
}

/** @param {SVGElement} piece @param {string | undefined} from its last place */
function animate(piece, from) {
  const { at = "", around, turns } = piece.dataset;
  if (from === at) return;
  if (!from) {
    piece.animate({ opacity: [0, 1], transform: ["scale(0.5)", "none"] }, { duration: 260, easing: "ease-out" });
    return;
  }
  const end = point(at);
  const way = around ? arc([point(from), end, point(around)], turns === "back") : [point(from), end];
  const transform = way.map(({ x, y }) => `translate(${x - end.x}px, ${y - end.y}px)`);
  piece.animate({ transform }, { duration: around ? 1400 : 420, easing: "ease-in-out" });
}

/** @param {import("./session.js").Session} session */
export function showBoard(session) {
  /** @type {Map<string | undefined, string | undefined> | null} */
  let places = null;
  viewport.overlays.push(byId("effects"));
  board.addEventListener(
    "focusin",
    ({ target }) => target instanceof Element && target.matches(":focus-visible") && camera.reveal([target]),
  );
  session.watchers.push((scene) => {
    byId("stage").style.background = scene.backdrop;
    setMarkup(byId("marks"), scene.marks);
    if (scene.ground) setMarkup(byId("ground"), scene.ground);
    const changed = [patchMarkup(byId("art"), scene.board), patchMarkup(byId("top"), scene.top)].includes(true);
    viewport.fit(scene.frame);
    if (!changed && String(scene.focus) === String(camera.focus)) return;
    camera.attend(scene.focus);
    const pieces = [.../** @type {NodeListOf<SVGElement>} */ (board.querySelectorAll("[data-key]"))];
    if (places && !calm.matches) {
      for (const piece of pieces) animate(piece, places.get(piece.dataset.key) ?? piece.dataset.from);
    }
    places = new Map(pieces.map((piece) => [piece.dataset.key, piece.dataset.at]));
  });
}
