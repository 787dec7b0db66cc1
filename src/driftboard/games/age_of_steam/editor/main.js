/** The map editor. It draws a draft by itself, since a faulty one must show too; the server checks it. */

import {
  action,
  byId,
  field,
  Form,
  isAsking,
  offerStarts,
  offerText,
  offerUndo,
  on,
  patchChildren,
  Shelf,
  svgEl,
  takeEarlyFiles,
  Viewport,
  watchFindings,
  withNames,
} from "/static/editor-kit.js";
import { blank, formatOf, isInSpace, MAPS, starts } from "./formats.js";
import { migrate } from "./migration.js";
import { tracePhoto } from "./photo.js";
import { Rules } from "./rules.js";
import { settingOf, told } from "./served.js";

const CURSOR_STEP = 23;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TEXT_HELP = "This is the file itself. The findings follow what you type.";
const PAINT_HELP = "Click or drag to paint.";

const shelf = new Shelf(() => blank("standard"), migrate(blank("standard")));
/** @type {import("./formats.js").Hand} */
const hand = { tool: "select", take };
const format = () => formatOf(shelf.draft, hand);
const board = /** @type {SVGSVGElement} */ (/** @type {unknown} */ (byId("board")));
/** @type {import("./formats.js").Point | null} */
let cursor = null;
/** @type {object | null} the press on the board that is under way; all that it paints is one edit */
let stroke = null;
let pending = 0;
const viewport = new Viewport(board, (event) => hand.tool === "select" || event.button !== 0);
const drawPhoto = tracePhoto(shelf);
const showText = offerText(shelf, MAPS);
const showUndo = offerUndo(shelf);
const rules = new Rules(render);
const check = watchFindings(shelf, {
  sound: "The board is playable.",
  worded(text) {
    const map = shelf.draft.data;
    const named = text.replace(/(^|; )(\w+): /g, (_, before, key) => `${before}${settingOf(map, key)?.name ?? key}: `);
    return withNames(map, named);
  },
  found(fault) {
    rules.fault = fault;
    rules.show(shelf.draft);
  },
});
const forms = ["tools", "palette", "naming", "players", "properties", "inspector"].map((id) => new Form(byId(id)));
const [tools, palette, naming, players, properties, inspector] = forms;

/** A faulty file's counts are among them, to be unticked. @param {import("/static/editor-kit.js").Draft} draft @returns {import("/static/editor-kit.js").Control[]} */
function playerFields(draft) {
  /** @type {number[]} */
  const chosen = draft.data.players;
  return [...new Set([...told.players, ...chosen])].map((count) => {
    const set = (/** @type {boolean} */ ticked) =>
      draft.change((map) => (map.players = ticked ? [...chosen, count] : chosen.filter((n) => n !== count)));
    return { key: JSON.stringify(count), label: String(count), kind: "checkbox", value: chosen.includes(count), set };
  });
}

/** @param {string} key */
function take(key) {
  [hand.tool, shelf.draft.selected] = [key, ""];
  rules.open(false);
}

/** @param {string} key @param {string} label @param {string} [swatch] */
const toolButton = (key, label, swatch) => ({
  ...action(label, () => take(key)),
  key,
  value: key === hand.tool,
  swatch,
});

function drawBoard() {
  pending = 0;
  const shown = format();
  board.classList.toggle("space", !shelf.draft.isText && isInSpace(shelf.draft.data));
  viewport.fit(shown.frame());
  const pointer = cursor
    ? [svgEl("circle", { cx: cursor.x, cy: cursor.y, r: 8, fill: "#ffd43b", stroke: "#000", "stroke-width": 3 })]
    : [];
  patchChildren(byId("art"), [...shown.draw(), ...pointer]);
  drawPhoto(shown.frame());
}

/** The forms follow at once, so that none edits a map that is gone. The board waits for the next frame. */
function render() {
  const { draft } = shelf;
  const shown = format();
  const isPainting = shown.palette?.has(hand.tool);
  if (!isPainting && !shown.tools.some(([key]) => key === hand.tool)) hand.tool = "select";
  tools.show(
    shown.tools.map(([key, label]) => toolButton(key, label)),
    draft,
  );
  const paints = [...(shown.palette ?? [])].map(([mark, { name, paint }]) => toolButton(mark, name, paint));
  palette.show(
    shown.addToPalette ? [...paints, { ...action("New terrain", shown.addToPalette), look: "quiet" }] : [],
    draft,
  );
  byId("help").textContent = isPainting
    ? PAINT_HELP
    : (shown.tools.find(([key]) => key === hand.tool)?.[2] ?? TEXT_HELP);
  rules.show(draft);
  byId("map").hidden = draft.isText;
  naming.show(draft.isText ? [] : [field(draft, "Map name", draft.data, "name", "text")], draft);
  players.show(draft.isText ? [] : playerFields(draft), draft);
  properties.show(shown.properties(), draft);
  inspector.show(shown.inspector(), draft);
  showUndo();
  shelf.show();
  showText();
  check();
  pending ||= requestAnimationFrame(drawBoard);
}

on("board", "pointerdown", (event) => {
  if (event.button !== 0) return;
  cursor = null;
  const at = viewport.pointAt(event);
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  if (!isAsking()) format().use(hand.tool, at, (stroke = {}), false);
});
on(
  "board",
  "pointermove",
  (event) => stroke && event.buttons === 1 && format().use(hand.tool, viewport.pointAt(event), stroke, true),
);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (stroke = null));
on("board", "keydown", (event) => {
  if (!(event.key in ARROWS || event.key === "Enter")) return;
  event.preventDefault();
  const [dx, dy] = ARROWS[event.key] ?? [0, 0];
  cursor = { x: (cursor?.x ?? 0) + dx * CURSOR_STEP, y: (cursor?.y ?? 0) + dy * CURSOR_STEP * Math.sqrt(0.75) };
  return event.key === "Enter" ? format().use(hand.tool, cursor, {}, false) : render();
});
offerStarts(shelf, MAPS, starts());
shelf.onChange = render;
render();
drawBoard();
for (const form of forms) form.resume();
takeEarlyFiles();
