/** The map editor. It draws a draft by itself, since a faulty one must show too; the server checks it. */

import { api, around, byId, el, library, on, options, patchChildren, svgEl, Viewport } from "/static/editor-kit.js";
import { Draft } from "./draft.js";
import { field } from "./fields.js";
import { watchFindings } from "./findings.js";
import { blankHexes, hexFormat } from "./hexes.js";
import { blankOrbits, orbitFormat } from "./orbits.js";
import { tracePhoto } from "./photo.js";

const CURSOR_STEP = 23;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const editions = (await library()).editions.filter((one) => one.game === location.pathname.split("/")[2]);
const counts = (/** @type {string} */ rules) => [...(editions.find((one) => one.edition === rules)?.players ?? [])];
const blank = (/** @type {string} */ rules) =>
  rules === "solar-system" ? blankOrbits(counts(rules)) : blankHexes(rules, counts(rules));
const draft = new Draft(blank("standard"));
const format = () => (draft.map.rules === "solar-system" ? orbitFormat : hexFormat)(draft);
const board = /** @type {SVGSVGElement} */ (/** @type {unknown} */ (byId("board")));
let tool = "select";
/** @type {import("./draft.js").Point | null} */
let cursor = null;
const viewport = new Viewport(board, (event) => tool === "select" || event.button !== 0);
const drawPhoto = tracePhoto(() => format().frame());
const check = watchFindings(draft);

function playerFields() {
  const boxes = counts(draft.map.rules).map((count) => {
    const change = () =>
      draft.change((map) => {
        map.players = map.players.includes(count)
          ? map.players.filter((/** @type {number} */ n) => n !== count)
          : [...map.players, count];
      });
    return el(
      "label",
      {},
      el("input", { type: "checkbox", checked: draft.map.players.includes(count), change }),
      ` ${count}`,
    );
  });
  return el("fieldset", { class: "row" }, el("legend", {}, "Players"), boxes);
}

/** Replace a form, and keep the focus at its place in it. @param {string} id @param {Element[]} fields */
function refill(id, fields) {
  const controls = () => [
    .../** @type {NodeListOf<HTMLElement>} */ (byId(id).querySelectorAll("input, select, button")),
  ];
  const focused = controls().findIndex((control) => control === document.activeElement);
  byId(id).replaceChildren(...fields);
  byId(id).hidden = !fields.length;
  controls()[focused]?.focus();
}

function render() {
  const shown = format();
  if (!shown.tools.some(([key]) => key === tool)) tool = "select";
  const choose = (/** @type {string} */ key) => draft.change(() => ([tool, draft.selected] = [key, ""]));
  refill(
    "tools",
    shown.tools.map(([key, label]) =>
      el("button", { type: "button", "aria-pressed": String(key === tool), click: () => choose(key) }, label),
    ),
  );
  byId("help").textContent = shown.tools.find(([key]) => key === tool)?.[2] ?? "";
  board.classList.toggle("space", draft.map.rules === "solar-system");
  viewport.fit(shown.frame());
  const pointer = cursor
    ? [svgEl("circle", { cx: cursor.x, cy: cursor.y, r: 8, fill: "#ffd43b", stroke: "#000", "stroke-width": 3 })]
    : [];
  patchChildren(byId("art"), [...shown.draw(), ...pointer]);
  refill("properties", [field(draft, "Map name", draft.map, "name", "text"), playerFields(), ...shown.properties()]);
  refill("inspector", shown.inspector());
  byId("undo").toggleAttribute("disabled", !draft.past.length);
  byId("redo").toggleAttribute("disabled", !draft.future.length);
  drawPhoto();
  check();
}

// A field reports its change while the click or Tab that leaves it is still under way. Drawing waits for that,
// or it would replace the very button that is being pressed.
let pending = 0;
let pressing = false;
addEventListener("pointerdown", (event) => (pressing = !around(event, "#board, select")), true);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (pressing = false), true);

function renderSoon() {
  pending ||= requestAnimationFrame(() => {
    pending = 0;
    return pressing ? renderSoon() : render();
  });
}
draft.onChange = renderSoon;

on("board", "pointerdown", (event) => {
  if (event.button !== 0) return;
  cursor = null;
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  format().use(tool, viewport.pointAt(event), false);
});
on("board", "pointermove", (event) => event.buttons === 1 && format().use(tool, viewport.pointAt(event), true));
on("board", "keydown", (event) => {
  if (!(event.key in ARROWS || event.key === "Enter")) return;
  event.preventDefault();
  const [dx, dy] = ARROWS[event.key] ?? [0, 0];
  cursor = { x: (cursor?.x ?? 0) + dx * CURSOR_STEP, y: (cursor?.y ?? 0) + dy * CURSOR_STEP * Math.sqrt(0.75) };
  return event.key === "Enter" ? format().use(tool, cursor, false) : render();
});
on("undo", "click", () => draft.travel(true));
on("redo", "click", () => draft.travel(false));
addEventListener("keydown", (event) => {
  const typing = event.target instanceof HTMLInputElement;
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !typing) draft.travel(!event.shiftKey);
});
on("start", "change", async ({ target }) => {
  const [kind, rules] = target.value.split(" ");
  target.value = "";
  if (rules) draft.replace(kind === "blank" ? blank(rules) : await api("GET", `/content/${rules}`));
});
on("open", "change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const opened = await api("POST", "/files", file).finally(() => (target.value = ""));
  if (!opened.options.map) throw new Error(`${file.name} holds no Age of Steam map.`);
  draft.replace(opened.options.map);
});

byId("start").append(
  ...options([["", "choose…"]]),
  ...options(editions.map(({ edition, title }) => [`blank ${edition}`, `A blank ${title} board`])),
  ...options(editions.map(({ edition, title }) => [`house ${edition}`, `The ${title} house board`])),
);
render();
// A file may have been chosen while the list of games was still on its way.
for (const input of document.querySelectorAll("input[type=file]")) {
  if (/** @type {HTMLInputElement} */ (input).files?.length) input.dispatchEvent(new Event("change"));
}
