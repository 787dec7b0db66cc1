/** Choosing what part of the board to show: the decision at hand, with targets large enough for a finger. */

const SMALLEST_TARGET = 24.5; // pixels
const LEGIBLE = 0.55; // pixels for each unit of a drawing; a board that is shown smaller zooms in on decisions
const CLOSEST = 0.9; // and no further than this, unless its targets are small
const WORTH_ZOOMING = 1.2; // any less would only cut off the edges
const MARGIN = 30; // units around what is lit

/** @typedef {number[]} Box left, top, width and height, in the drawing's units */

/** @param {Box} box */
const middleOf = ([left, top, width, height]) => ({ x: left + width / 2, y: top + height / 2 });

/** @param {Box} outer @param {Box} inner */
function holds([left, top, width, height], [x, y, across, down]) {
  return x >= left && y >= top && x + across <= left + width && y + down <= top + height;
}

/** @param {Box[]} boxes @returns {Box} */
function around(boxes) {
  const [left, top] = [Math.min(...boxes.map(([x]) => x)), Math.min(...boxes.map(([, y]) => y))];
  const right = Math.max(...boxes.map(([x, , width]) => x + width));
  const bottom = Math.max(...boxes.map(([, y, , height]) => y + height));
  return [left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
}

export class Camera {
  /** @param {import("../viewport.js").Viewport} viewport */
  constructor(viewport) {
    this.viewport = viewport;
    /** @type {Box | null} */
    this.focus = null;
    /** @type {Box[]} */
    this.targets = [];
    /** @type {Box | null} a preview or a hint, which comes before the focus */
    this.revealed = null;
    viewport.onResize = () => this.aim();
  }

  /** @param {Iterable<Element>} nodes @returns {Box[]} */
  boxesOf(nodes) {
    const toDrawing = this.viewport.svg.getScreenCTM()?.inverse();
    return [...nodes]
      .map((node) => node.getBoundingClientRect())
      .filter(({ width, height }) => width || height)
      .map(({ left, top, right, bottom }) => {
        const from = new DOMPoint(left, top).matrixTransform(toDrawing);
        const to = new DOMPoint(right, bottom).matrixTransform(toDrawing);
        return [from.x, from.y, to.x - from.x, to.y - from.y];
      });
  }

  /** The pixels for each unit at which the smallest target is large enough. */
  get needed() {
    return SMALLEST_TARGET / Math.min(...this.targets.map(([, , width, height]) => Math.min(width, height)));
  }

  /** Attend to a new scene. @param {Box | null} focus */
  attend(focus) {
    const { viewport } = this;
    const sameFocus = !focus || String(focus) === String(this.focus);
    viewport.measure();
    this.focus = focus;
    this.targets = this.boxesOf(viewport.svg.querySelectorAll("[role=button]"));
    this.revealed = null;
    const serves = viewport.scale > 1 && viewport.pixels >= this.needed && this.showsATarget();
    if (!(sameFocus && serves)) viewport.byUser = false;
    this.aim();
  }

  showsATarget() {
    return !this.targets.length || this.targets.some((target) => holds(this.viewport.window, target));
  }

  aim() {
    const { viewport, targets } = this;
    if (viewport.byUser) return viewport.update();
    const whole = viewport.pixelsFor(viewport.frame);
    const part = this.revealed ?? this.focus ?? (targets.length ? around(targets) : viewport.frame);
    const closer = Math.min(CLOSEST, viewport.pixelsFor(part));
    const wanted = whole < LEGIBLE && closer > whole * WORTH_ZOOMING ? closer : whole;
    const pixels = Math.max(whole, wanted, this.needed);
    const middle = middleOf(part);
    viewport.show(middle, pixels);
    if (this.revealed || this.showsATarget()) return;
    const distance = (/** @type {{ x: number, y: number }} */ { x, y }) => Math.hypot(x - middle.x, y - middle.y);
    viewport.show(targets.map(middleOf).sort((a, b) => distance(a) - distance(b))[0], pixels);
  }

  /** Show this part of the board, or with null the decision again. @param {Box | null} box @param {number} margin */
  frame(box, margin) {
    const [left, top, width, height] = box ?? [];
    this.revealed = box && [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
    this.aim();
  }

  /** Bring these into sight, if they are not. @param {Iterable<Element>} nodes */
  reveal(nodes) {
    const boxes = this.boxesOf(nodes);
    if (boxes.every((box) => holds(this.viewport.window, box))) return;
    this.revealed = around(boxes);
    if (this.viewport.byUser) this.viewport.show(middleOf(this.revealed), this.viewport.pixels);
    else this.aim();
  }
}
