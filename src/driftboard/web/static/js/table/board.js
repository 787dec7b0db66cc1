/** Showing the server's drawing, with pieces that glide from where they were. */

import { byId, patchMarkup, setMarkup } from "../dom.js";
import { Viewport } from "../viewport.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {SVGElement[]} */
function pieces() {
  return [.../** @type {NodeListOf<SVGElement>} */ (byId("art").querySelectorAll("[data-key]"))];
}

/** @param {SVGElement} piece @param {string | undefined} from its last place, as "x,y" */
function animate(piece, from) {
  if (from === piece.dataset.at) return;
  if (!from) {
    piece.animate({ opacity: [0, 1], scale: [0.5, 1] }, { duration: 260, easing: "ease-out" });
    return;
  }
  const [[x1, y1], [x2, y2]] = [from, piece.dataset.at ?? ""].map((place) => place.split(",").map(Number));
  const duration = piece.dataset.from ? 1400 : 420;
  piece.animate({ translate: [`${x1 - x2}px ${y1 - y2}px`, "0 0"] }, { duration, easing: "ease-in-out" });
}

/** @param {import("./session.js").Session} session */
export function showBoard(session) {
  const svg = /** @type {SVGSVGElement} */ (/** @type {unknown} */ (byId("board")));
  const viewport = new Viewport(svg);
  /** @type {Map<string | undefined, string | undefined> | null} */
  let places = null;
  svg.addEventListener(
    "focusin",
    ({ target }) => target instanceof Element && target.matches(":focus-visible") && viewport.reveal(target),
  );
  session.watchers.push((scene) => {
    for (const ghost of svg.querySelectorAll(".shown")) ghost.classList.remove("shown");
    svg.style.background = scene.backdrop;
    viewport.fit(scene.frame);
    viewport.attend(scene.focus);
    if (setMarkup(byId("marks"), scene.marks)) svg.setCurrentTime(0);
    if (scene.ground) setMarkup(byId("ground"), scene.ground);
    patchMarkup(byId("top"), scene.top);
    if (!patchMarkup(byId("art"), scene.board)) return;
    const drawn = pieces();
    if (places && !calm.matches) {
      for (const piece of drawn) animate(piece, places.get(piece.dataset.key) ?? piece.dataset.from);
    }
    places = new Map(drawn.map((piece) => [piece.dataset.key, piece.dataset.at]));
  });
}
