/** What a player would see to be wrong with a table as it is drawn now, as a list of sentences. */
async () => {
  const SMALLEST_TARGET = 24;
  const SOLID = 0.35; // the opacity from which a shape hides a label
  const faults = [];
  const board = document.getElementById("board");
  const shown = (node) => node.getClientRects().length > 0 && getComputedStyle(node).visibility === "visible";
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shown);
  const named = (node) => `"${(node.getAttribute("aria-label") ?? node.textContent).trim().slice(0, 40)}"`;
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const within = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  /** Whether all of it is on the screen, in every box that scrolls around it, and under nothing else. */
  function inView(node) {
    const box = node.getBoundingClientRect();
    for (let outer = node.parentElement; outer; outer = outer.parentElement) {
      const { overflowY, display } = getComputedStyle(outer);
      if (overflowY !== "visible" && display !== "contents" && !within(box, outer.getBoundingClientRect())) return false;
    }
    const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    return within(box, screen) && (node.contains(top) || Boolean(top?.contains(node)));
  }

  function checkLayout() {
    const page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
    for (const node of all("#turn, #prompt, #now")) {
      if (node.textContent && !inView(node)) faults.push(`#${node.id} is not in view`);
    }
    const stage = board.getBoundingClientRect();
    if (!within(stage, screen) || Math.min(stage.width, stage.height) < 180) faults.push("the board is not in view");
    const choices = all("#controls button");
    if (choices.length && !choices.some(inView)) faults.push("no choice is in view");
    const lit = all("#board [role=button]");
    if (lit.length && !lit.some((node) => within(node.getBoundingClientRect(), stage)))
      faults.push("nothing lit is in view");
  }

  function checkTargets() {
    for (const node of all("#table button, #table [role=button]")) {
      const { width, height } = node.getBoundingClientRect();
      const size = Math.min(width, height);
      if (size < SMALLEST_TARGET - 0.05) faults.push(`the target ${named(node)} is ${size.toFixed(1)} px`);
    }
  }

  function checkText() {
    for (const node of all("#table button, #table button *, #seats *, #panels *, #shelf *, #prompt, #turn, #status")) {
      if (!(node instanceof HTMLElement) || !node.textContent.trim() || node.matches(".unseen")) continue;
      const { overflowX, overflowY } = getComputedStyle(node);
      const bounded = (overflow) => node.matches("button") || overflow === "hidden" || overflow === "clip";
      const wide = bounded(overflowX) && node.scrollWidth > node.clientWidth + 1;
      const tall = bounded(overflowY) && node.scrollHeight > node.clientHeight + 2;
      if (node.clientWidth && (wide || tall)) faults.push(`the text ${named(node)} is clipped`);
    }
  }

  /** The letters alone: a label's box has room above and below for a line of any script. */
  function ink(label) {
    const { x, y, width, height } = label.getBBox();
    const matrix = label.getScreenCTM();
    const at = (across, down) => new DOMPoint(x + width * across, y + height * down).matrixTransform(matrix);
    const columns = Math.max(2, label.textContent.length);
    const spots = Array.from({ length: columns }, (_, n) => [0.3, 0.7].map((down) => at((n + 0.5) / columns, down)));
    const corners = [at(0.03, 0.22), at(0.97, 0.22), at(0.03, 0.78), at(0.97, 0.78)];
    const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
    const box = { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
    return { label, box, spots: spots.flat() };
  }

  function hides(shape, spots) {
    const style = getComputedStyle(shape);
    if (style.visibility !== "visible" || shape.closest("defs, clipPath, pattern, mask, symbol")) return false;
    let opacity = 1;
    for (let node = shape; node !== board; node = node.parentElement) opacity *= getComputedStyle(node).opacity;
    const fills = style.fill !== "none" && opacity * style.fillOpacity >= SOLID;
    const strokes = style.stroke !== "none" && opacity * style.strokeOpacity >= SOLID;
    const inverse = shape.getScreenCTM().inverse();
    return spots
      .map((spot) => spot.matrixTransform(inverse))
      .some((spot) => (fills && shape.isPointInFill(spot)) || (strokes && shape.isPointInStroke(spot)));
  }

  function checkLabels() {
    const [x, y, width, height] = (board.dataset.frame ?? board.getAttribute("viewBox")).split(" ").map(Number);
    const matrix = board.getScreenCTM();
    const [from, to] = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)].map((p) => p.matrixTransform(matrix));
    const frame = { left: from.x, top: from.y, right: to.x, bottom: to.y };
    const labels = all("#board text")
      .filter((label) => label.textContent.trim() && !label.closest("defs, #effects"))
      .map(ink);
    const reach = 12 * matrix.a; // a shape's box leaves out its stroke
    const shapes = [...board.querySelectorAll("path, circle, ellipse, rect, polygon, polyline, line")]
      .filter((shape) => !shape.closest("#effects"))
      .map((shape) => {
        const { left, right, top, bottom } = shape.getBoundingClientRect();
        return { shape, box: { left: left - reach, right: right + reach, top: top - reach, bottom: bottom + reach } };
      });
    labels.forEach(({ label, box, spots }, n) => {
      if (!within(box, frame)) faults.push(`the label ${named(label)} is cut off by the board's edge`);
      const other = labels.slice(n + 1).find((later) => meet(box, later.box));
      if (other) faults.push(`the labels ${named(label)} and ${named(other.label)} overlap`);
      const later = (shape) => label.compareDocumentPosition(shape) & Node.DOCUMENT_POSITION_FOLLOWING;
      const cover = shapes.find((one) => meet(box, one.box) && later(one.shape) && hides(one.shape, spots));
      if (cover) faults.push(`the label ${named(label)} is under ${cover.shape.outerHTML.slice(0, 110)}`);
    });
  }

  // Pieces come to rest, and the board answers any change in its size.
  const gliding = document.getAnimations().filter(({ effect }) => effect.target?.closest("#art, #top"));
  await Promise.allSettled(gliding.map((animation) => animation.finished));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  checkLayout();
  checkTargets();
  checkText();
  checkLabels();
  return faults;
}
