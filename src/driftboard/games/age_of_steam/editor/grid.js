/** A grid of hexes: its text, its hexes' names, and changing its size. */

import { confirmed } from "/static/editor-kit.js";
import { inAList, nameOfStop } from "./fields.js";
import { dropLinks } from "./links.js";

/** @typedef {{ column: number, row: number }} Hex @typedef {import("./formats.js").MapData} MapData */

const AXES = ["Columns", "Rows"];
const MOST = [26, 40];
const MOST_NAMED = 30;
/** @type {Record<string, string>} */
export const BORDER_NAMES = { walls: "wall", cracks: "crack", natural_cracks: "inland origin" };

/** @param {Hex} hex */
export const nameOf = ({ column, row }) => String.fromCharCode(65 + column) + (row + 1);
/** @param {string} name */
export const hexOf = (name) => ({ column: name.charCodeAt(0) - 65, row: Number(name.slice(1)) - 1 });
/** @param {string[][]} rows */
export const writeGrid = (rows) => rows.map((row) => `${row.join(" ")}\n`).join("");

/** As in a file, a short row ends in water, and spaces are optional. @param {string} grid */
export function readGrid(grid) {
  const rows = grid
    .split("\n")
    .map((line) => [...line.replace(/\s/g, "")])
    .filter((row) => row.length);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return rows.map((row) => [...row, ...Array(Math.min(width - row.length, MOST[0])).fill("-")]);
}

/** @param {string[][]} rows */
const sizeOf = (rows) => [rows[0]?.length ?? 0, rows.length];

/** @param {unknown} grid */
export function fitsGrid(grid) {
  return typeof grid === "string" && sizeOf(readGrid(grid)).every((length, axis) => length && length <= MOST[axis]);
}

/**
 * @param {MapData} map @param {number} axis @param {number} length @param {string} filler the terrain of new hexes
 * @returns {string[]} what that dropped
 */
function resize(map, axis, length, filler) {
  const rows = readGrid(map.grid);
  const size = Object.assign(sizeOf(rows), { [axis]: length });
  const isCut = (/** @type {Hex} */ { column, row }) => rows[row]?.[column] && (column >= size[0] || row >= size[1]);
  const dropped = [];
  for (const key of ["city", "town", ...Object.keys(BORDER_NAMES)].filter((one) => one in map)) {
    const isBorder = key in BORDER_NAMES;
    const cut = map[key].filter((/** @type {any} */ entry) =>
      String(isBorder ? entry : entry.hex)
        .split("/")
        .map(hexOf)
        .some(isCut),
    );
    map[key] = map[key].filter((/** @type {any} */ entry) => !cut.includes(entry));
    for (const entry of cut)
      dropped.push(isBorder ? `the ${BORDER_NAMES[key]} ${entry}` : `the ${key} ${nameOfStop(entry)} (${entry.hex})`);
  }
  dropped.push(...dropLinks(map, (ends) => ends.map(hexOf).some(isCut)));
  if (dropped.length > MOST_NAMED) dropped.push(`${dropped.splice(MOST_NAMED).length} more`);
  const painted = rows.flatMap((line, row) => line.filter((mark, column) => mark !== filler && isCut({ column, row })));
  if (painted.length) dropped.push(`${painted.length} painted hex${painted.length === 1 ? "" : "es"}`);
  map.grid = writeGrid(
    Array.from({ length: size[1] }, (_, row) => Array.from({ length: size[0] }, (_, n) => rows[row]?.[n] ?? filler)),
  );
  return dropped;
}

/**
 * @param {import("/static/editor-kit.js").Draft} draft @param {number} axis 0 for columns and 1 for rows @param {string} filler
 * @returns {import("/static/editor-kit.js").Control}
 */
export function sizeField(draft, axis, filler) {
  const label = AXES[axis];

  /** @param {string} text */
  async function set(text) {
    const length = Number(text);
    if (!Number.isInteger(length) || length < 1 || length > MOST[axis])
      throw new Error(`A board has from 1 to ${MOST[axis]} ${label.toLowerCase()}.`);
    const dropped = resize(structuredClone(draft.data), axis, length, filler);
    const question = `The smaller grid drops ${inAList(dropped)}.`;
    if (dropped.length && !(await confirmed(question, "Shrink the grid"))) return;
    draft.change((map) => resize(map, axis, length, filler));
  }

  return { key: label, label, kind: "number", value: sizeOf(readGrid(draft.data.grid))[axis], held: label, set };
}
