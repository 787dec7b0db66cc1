/** Drawing a board of hexes, faulty or not. */

import { svgEl } from "/static/editor-kit.js";
import { listed, nameOfStop } from "./fields.js";
import { hexOf, nameOf } from "./grid.js";
import { NO_LAND } from "./terrain.js";

/** @typedef {import("./formats.js").Point} Point @typedef {import("./grid.js").Hex} Hex */

export const RADIUS = 46;
export const HEIGHT = RADIUS * Math.sqrt(3);
/** @type {Record<string, string>} */
const PAINT = { red: "#d23b3b", blue: "#2a6fd6", purple: "#8a4fc7", yellow: "#f2c230", black: "#2b2f36" };
const COLORLESS = "#d9dde2";
/** @type {Record<string, Record<string, string>>} */
export const BORDERS = {
  walls: { stroke: "#1d2733" },
  cracks: { stroke: "#2a6fd6", "stroke-dasharray": "8 5" },
  natural_cracks: { stroke: "#c2255c", "stroke-dasharray": "2 5" },
};
const HALO = { fill: "#1d2733", stroke: "#fff", "stroke-width": 3, "paint-order": "stroke" };

/** @param {Hex} hex */
export const centerOf = ({ column, row }) => ({ x: 1.5 * RADIUS * column, y: HEIGHT * (row + (column % 2) / 2) });

/** @param {Point} at @param {number} radius @param {Record<string, any>} attributes */
export function hexagon({ x, y }, radius, attributes) {
  const corners = [0, 1, 2, 3, 4, 5].map((n) => [
    x + radius * Math.cos((n * Math.PI) / 3),
    y + radius * Math.sin((n * Math.PI) / 3),
  ]);
  return svgEl("polygon", { points: corners.join(" "), ...attributes });
}

/** @param {string} border @param {Record<string, string>} look */
export function borderLine(border, look) {
  const [a, b] = border.split("/").map((name) => centerOf(hexOf(name)));
  if (!Number.isFinite(a.x + a.y + b?.x + b?.y)) return [];
  const [x, y, dx, dy] = [
    (a.x + b.x) / 2,
    (a.y + b.y) / 2,
    ((a.y - b.y) * RADIUS) / HEIGHT / 2,
    ((b.x - a.x) * RADIUS) / HEIGHT / 2,
  ];
  return [svgEl("line", { x1: x - dx, y1: y - dy, x2: x + dx, y2: y + dy, "stroke-width": 7, ...look })];
}

/** A line of text, squeezed if it is wider than a hex. @param {Point} at @param {string} words */
function text({ x, y }, words, dy = 0, size = 12) {
  const room = 1.7 * RADIUS;
  const fit = words.length * size * 0.56 > room && { textLength: room, lengthAdjust: "spacingAndGlyphs" };
  return words && svgEl("text", { x, y: y + dy, "font-size": size, ...HALO, ...fit }, words);
}

/** Further colors are rings within the first. @param {Point} at @param {Record<string, any>} city */
function cityParts(at, city) {
  const colors = listed(city.color);
  const paints = colors.length ? colors.map((color) => PAINT[color] ?? NO_LAND.paint) : [COLORLESS];
  const shown = colors.join("+") || "no color";
  const accepted = { others: `not ${colors.join("+") || "none"}`, held: "as held" }[String(city.accepts)] ?? shown;
  return [
    ...paints.map((fill, n) => hexagon(at, RADIUS * (1 - n / (paints.length + 1)), { fill, stroke: "#55687a" })),
    text(at, accepted + (city.bonus ? ` +${city.bonus}` : ""), -3),
    text(at, listed(city.column).join(" "), 12),
  ];
}

/**
 * @param {Hex} hex @param {import("./terrain.js").Land} land
 * @param {Record<string, any> | undefined} stop @param {boolean} isCity
 */
export function drawHex(hex, { paint, sign, entry }, stop, isCity) {
  const at = centerOf(hex);
  const ground = hexagon(at, RADIUS, { fill: paint, stroke: "#55687a" });
  const town = () => [
    svgEl("circle", { cx: at.x, cy: at.y, r: 11, fill: "#fff", stroke: "#1d2733", "stroke-width": 3 }),
    text(at, String(stop?.goods || "")),
  ];
  return svgEl(
    "g",
    { "data-hex": nameOf(hex) },
    stop && isCity ? cityParts(at, stop) : [ground, ...(stop ? town() : [text(at, sign, 0, 20)])],
    stop && text(at, nameOfStop(stop) + (stop.supply ? " ★" : ""), -21),
    !isCity && text(at, entry?.opens > 1 ? `round ${entry?.opens}` : "", 18, 10),
    text(at, nameOf(hex), 30, 9),
  );
}
