/** The kinds of land on a board of hexes: those of the box, and the map's own. */

import { action, confirmed, field, inForce, numbersOf, once, pathOf, toast } from "/static/editor-kit.js";
import { entryOf, keyField, putTables, tablesIn } from "./fields.js";
import { readGrid } from "./grid.js";
import { told } from "./served.js";

/**
 * @typedef {import("/static/editor-kit.js").Draft} Draft
 * @typedef {import("./formats.js").Hand} Hand
 * @typedef {import("./formats.js").MapData} MapData
 * @typedef {{ name: string, paint: string, sign: string, entry?: Record<string, any> }} Land
 */

const WATER = "-";
export const ICE = "*";
/** @type {Record<string, Land>} */
const PRINTED = {
  ".": { name: "Plain", paint: "#cfe0a8", sign: "" },
  "~": { name: "River", paint: "#a9d3c9", sign: "≈" },
  "^": { name: "Mountain", paint: "#cdbb9b", sign: "▲" },
  [ICE]: { name: "Ice", paint: "#f4f9fc", sign: "" },
  [WATER]: { name: "Water", paint: "#8fbcd9", sign: "" },
};
/** @type {Land} */
export const NO_LAND = { name: "", paint: "#f3b6b0", sign: "?" };
const NEW_PAINTS = ["#5d8a55", "#e3cf8f", "#8d9a86", "#c98f6b", "#a7a2b8", "#7fb5a0"];

/** @param {Record<string, any>} entry */
const markOf = (entry) => String(entry.mark ?? "").toLowerCase();

/** @param {MapData} map @returns {Map<string, Land>} by mark */
export function landsOf(map) {
  const lands = new Map(Object.entries(PRINTED));
  for (const entry of tablesIn(map, "terrain")) {
    const mark = markOf(entry);
    const usual = PRINTED[mark] ?? { ...PRINTED["."], sign: mark };
    const paint = /^#[\da-f]{6}$/i.test(entry.color) ? entry.color : usual.paint;
    lands.set(mark, { name: String(entry.name ?? "").trim() || `Terrain ${mark}`, paint, sign: usual.sign, entry });
  }
  return lands;
}

/** Whether each of a map's own kinds can be told from the others in the grid. @param {MapData} map */
export function hasSoundMarks(map) {
  const marks = tablesIn(map, "terrain").map(markOf);
  return marks.every((mark) => told.marks.includes(mark)) && new Set(marks).size === marks.length;
}

/** @param {MapData} map */
function freeMarks(map) {
  const lands = landsOf(map);
  return told.marks.filter((mark) => !lands.has(mark));
}

/** @param {MapData} map @param {string} mark @returns {string} how many there are, in words, or nothing */
function hexesWith(map, mark) {
  const { length } = readGrid(map.grid)
    .flat()
    .filter((one) => one === mark);
  return length ? `${length} hex${length === 1 ? "" : "es"}` : "";
}

/** @param {MapData} map @param {Record<string, any>} entry */
const addEntry = (map, entry) => putTables(map, "terrain", [...tablesIn(map, "terrain"), entry]);

/** @param {MapData} map @param {Record<string, any>} entry */
function removeEntry(map, entry) {
  const others = tablesIn(map, "terrain").filter((one) => one !== entry);
  putTables(map, "terrain", others);
}

/** @param {Draft} draft @param {Hand} hand */
export function addTerrain(draft, hand) {
  const map = draft.data;
  const mark = freeMarks(map).find((free) => !map.grid.includes(free));
  if (!mark) throw new Error("No mark is left for another terrain.");
  const color = NEW_PAINTS[tablesIn(map, "terrain").length % NEW_PAINTS.length];
  draft.change(() => addEntry(map, { mark, name: `Terrain ${mark}`, color }));
  hand.take(mark);
}

/** What holds for each number that a terrain leaves out. @param {MapData} map @param {Record<string, any>} entry */
function fallbacks(map, entry) {
  /** @param {string} row */
  function inBox(row) {
    const path = pathOf(["box", "costs", row, told.cost_columns[markOf(entry)] ?? 0]);
    const setting = numbersOf(map).find(({ keys }) => pathOf(keys) === path);
    return Number(setting && inForce(map, setting));
  }
  const dearer = (entry.cost ?? inBox("one_piece")) - inBox("one_piece");
  const [side_by_side, crossing] = ["side_by_side", "crossing"].map((row) => Math.max(0, inBox(row) + dearer));
  return new Map(Object.entries({ cost: inBox("one_piece"), side_by_side, crossing, opens: 1 }));
}

/**
 * The fields of the terrain that is being painted with.
 * @param {Draft} draft @param {Hand} hand @param {string} filler what the hexes of a removed kind become
 * @returns {import("/static/editor-kit.js").Control[]}
 */
export function terrainFields(draft, hand, filler) {
  const [{ data: map }, mark] = [draft, hand.tool];
  const { name, paint, entry } = landsOf(map).get(mark) ?? NO_LAND;
  if (!entry && mark === WATER) return [];
  if (!entry) return [action(`Change what ${name} is`, () => draft.change(() => addEntry(map, { mark, name })))];
  const own = entry;

  /** @param {string} next */
  function remark(next) {
    const hexes = hexesWith(map, mark);
    hand.tool = next;
    draft.change(() => ([own.mark, map.grid] = [next, map.grid.replaceAll(mark, next)]));
    if (hexes) toast(`${name} keeps its ${hexes}, now marked ${next} in the grid.`);
  }

  async function remove() {
    const hexes = hexesWith(map, mark);
    const question = `${hexes} of ${name} will become ${landsOf(map).get(filler)?.name}.`;
    if (hexes && !(await confirmed(question, "Remove the terrain"))) return;
    draft.change((now) => {
      removeEntry(now, landsOf(now).get(mark)?.entry ?? own); // another tab may have changed the map meanwhile
      now.grid = now.grid.replaceAll(mark, filler);
    });
  }

  const numbers = Object.values(entryOf(map, "terrain")).filter(({ types }) => types.includes("integer"));
  /** @type {import("/static/editor-kit.js").Control} */
  const marking = { key: "mark", label: "Mark in the grid", kind: [mark, ...freeMarks(map)], value: mark, set: remark };
  const usual = fallbacks(map, own);
  const usualOf = (/** @type {unknown} */ key) => String(usual.get(String(key)) ?? "").replace("NaN", "");
  const restore = () => draft.change(() => removeEntry(map, own));
  return [
    field(draft, "Terrain name", own, "name", "text"),
    ...numbers.map((setting) => ({ ...keyField(draft, own, setting), usual: usualOf(setting.keys[0]) })),
    { ...field(draft, "Color", own, "color", "color"), value: paint.toLowerCase() },
    ...(mark in PRINTED
      ? [action(`Back to the usual ${PRINTED[mark].name}`, restore)]
      : [marking, action("Remove this terrain", once(remove))]),
  ];
}
