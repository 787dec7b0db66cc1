/** Zooming and panning an SVG by wheel, drag, pinch, buttons and keys. */

import { el } from "./dom.js";

const STEP = 1.4;
const MOST_ZOOM = 8;
const DRAG_PIXELS = 7;
const LEGIBLE = 0.55; // pixels for each unit of a drawing

export class Viewport {
  /** @param {SVGSVGElement} svg @param {(event: PointerEvent) => boolean} [mayDrag] */
  constructor(svg, mayDrag = () => true) {
    this.svg = svg;
    this.frame = [0, 0, 100, 100];
    this.scale = 1;
    this.center = { x: 50, y: 50 };
    /** @type {Map<number, { x: number, y: number }>} */
    this.pointers = new Map();
    this.travel = 0;
    this.attended = "null";
    this.zoomedForUser = false;
    svg.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400), this.pointAt(event));
    });
    svg.addEventListener("pointerdown", (event) => {
      if (!this.pointers.size) this.travel = 0;
      if (mayDrag(event)) this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    addEventListener("pointermove", (event) => this.drag(event));
    addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    // The click that ends a drag must not play a move.
    svg.addEventListener(
      "click",
      (event) => event.detail && this.travel > DRAG_PIXELS && event.stopImmediatePropagation(),
      true,
    );
    /** @param {string} text @param {string} name @param {number} factor */
    const zoomer = (text, name, factor) =>
      el("button", { type: "button", "aria-label": name, click: () => this.zoom(factor) }, text);
    const zoomers = [
      zoomer("+", "Zoom in", STEP),
      zoomer("−", "Zoom out", 1 / STEP),
      zoomer("Fit", "Fit the whole board", 0),
    ];
    svg.after(el("div", { class: "corner zoom" }, zoomers));
    svg.parentElement?.addEventListener("keydown", (event) => {
      if ("+=-".includes(event.key) && !event.ctrlKey && !event.metaKey) this.zoom(event.key === "-" ? 1 / STEP : STEP);
    });
  }

  /** @param {number[]} frame left, top, width and height of all that there is to see */
  fit(frame) {
    this.frame = frame;
    this.update();
  }

  /**
   * On a small screen, zoom in on the part that matters, and out again when none does. The user's own zoom stays.
   * @param {number[] | null} part
   */
  attend(part) {
    if (String(part) === this.attended) return;
    this.attended = String(part);
    const [, , width, height] = this.frame;
    const pixels = Math.min(this.svg.clientWidth / width, this.svg.clientHeight / height);
    if (pixels >= LEGIBLE || (this.scale > 1 && !this.zoomedForUser)) return;
    const [left, top, across, down] = part ?? this.frame;
    this.scale = Math.max(1, Math.min(width / across, height / down));
    this.center = { x: left + across / 2, y: top + down / 2 };
    this.zoomedForUser = true;
    this.update();
  }

  /** @param {{ clientX: number, clientY: number }} event */
  pointAt({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }

  /** @param {number} factor @param {{ x: number, y: number }} [fixed] the point that stays where it is */
  zoom(factor, fixed = this.center) {
    const scale = Math.max(1, Math.min(MOST_ZOOM, this.scale * factor));
    const ratio = this.scale / scale;
    this.center = { x: fixed.x + (this.center.x - fixed.x) * ratio, y: fixed.y + (this.center.y - fixed.y) * ratio };
    this.scale = scale;
    this.zoomedForUser = false;
    this.update();
  }

  /** Bring an element into sight. @param {Element} element */
  reveal(element) {
    const [box, window] = [element.getBoundingClientRect(), this.svg.getBoundingClientRect()];
    if (box.left >= window.left && box.right <= window.right && box.top >= window.top && box.bottom <= window.bottom)
      return;
    this.center = this.pointAt({ clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 });
    this.update();
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.pointers.set(event.pointerId, now);
    this.travel += Math.hypot(now.x - last.x, now.y - last.y);
    if (this.travel <= DRAG_PIXELS) return;
    if (other) {
      const factor =
        Math.hypot(now.x - other.x, now.y - other.y) / Math.max(1, Math.hypot(last.x - other.x, last.y - other.y));
      this.zoom(factor, this.pointAt({ clientX: other.x, clientY: other.y }));
    } else {
      const pixels = this.svg.getScreenCTM()?.a ?? 1;
      this.center = { x: this.center.x - (now.x - last.x) / pixels, y: this.center.y - (now.y - last.y) / pixels };
      this.update();
    }
  }

  update() {
    const [left, top, width, height] = this.frame;
    const [w, h] = [width / this.scale, height / this.scale];
    const x = Math.max(left, Math.min(left + width - w, this.center.x - w / 2));
    const y = Math.max(top, Math.min(top + height - h, this.center.y - h / 2));
    this.center = { x: x + w / 2, y: y + h / 2 };
    const box = `${x} ${y} ${w} ${h}`;
    if (this.svg.getAttribute("viewBox") !== box) this.svg.setAttribute("viewBox", box); // setting it lays all out again
  }
}
