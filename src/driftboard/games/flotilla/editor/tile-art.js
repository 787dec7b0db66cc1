/** A tile's faces as diagrams. The editor draws them by itself, so that a click shows at once and a faulty tile too. */

import { isTable, svgEl } from "/static/editor-kit.js";
import { told, wordsIn } from "./served.js";

/** @typedef {import("/static/editor-kit.js").Data} Data */

const RADIUS = 100;
const TO_AN_EDGE = (RADIUS * Math.sqrt(3)) / 2;
const UNKNOWN = ["#9aa3ad", "#1d2733"];
const [WHITE, INK, DECK, SONAR] = ["#ffffff", "#1d2733", "#e3c795", "#0d3b36"];
export const FRAME = "-124 -112 248 224";

/** Clockwise from the top. @param {number} distance @param {number} degrees */
function polar(distance, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [distance * Math.sin(angle), -distance * Math.cos(angle)].map(Math.round);
}

/** @param {string} corner */
export const cornerAt = (corner) => polar(RADIUS, 30 + 60 * told.corners.indexOf(corner));
/** In degrees. @param {string} edge */
export const bearingOf = (edge) => 60 * told.edges.indexOf(edge);
/** @param {string} edge */
export const edgeAt = (edge) => polar(TO_AN_EDGE, bearingOf(edge));

/** @param {string} fill */
const hexagon = (fill) => svgEl("polygon", { points: told.corners.map(cornerAt).join(" "), fill });

/** @param {string} text @param {number[]} at @param {number} size @param {string} fill */
const label = (text, [x, y], size, fill) => svgEl("text", { x, y, "font-size": size, fill }, text);

/** A letter, so that color is never the only clue. @param {number[]} at @param {number} r @param {string[]} paint @param {string} name */
function disk(at, r, [fill, ink], name) {
  const ring = svgEl("circle", { cx: at[0], cy: at[1], r, fill, stroke: WHITE, "stroke-width": 3 });
  return [ring, label(name.charAt(0).toUpperCase(), at, r * 1.25, ink)];
}

/** @param {Data} data @param {string} guild */
export const guildPaint = (data, guild) => told.hues[data.guilds[guild]?.color] ?? UNKNOWN;

/** @param {Data} data @param {string} resource */
export const resourcePaint = (data, resource) =>
  guildPaint(data, told.guilds.find((guild) => data.guilds[guild].resource === resource) ?? "");

/** @param {any} face @returns {Record<string, string>} */
export const wedgesOf = (face) => (isTable(face.wedges) ? face.wedges : {});

/** @param {Data} data @param {any} face */
export function sinkside(data, face) {
  const [water, ink] = told.depths[face.depth] ?? UNKNOWN;
  const wedges = Object.entries(wedgesOf(face)).filter(([corner]) => told.corners.includes(corner));
  return [
    hexagon(water),
    label(String(face.depth ?? ""), [0, -58], 20, ink),
    ...disk([0, -8], 30, resourcePaint(data, face.resource), String(face.resource ?? "?")),
    label(face.site ? "island" : "", [0, 40], 18, ink),
    label(face.toxicity ? `toxicity ${face.toxicity}` : "", [0, 62], 16, ink),
    ...wedges.flatMap(([corner, color]) => disk(cornerAt(corner), 20, told.wedges[color] ?? UNKNOWN, String(color))),
  ];
}

/** @param {Data} data @param {any} face */
export function skyside(data, face) {
  const among = (/** @type {unknown} */ text, /** @type {string[]} */ all) =>
    all.filter((one) => wordsIn(text).includes(one));
  const arms = among(face.deck, told.edges).map((edge) => `M0,0L${edgeAt(edge)}`);
  const has = [face.building && "building", face.site && "site"].filter(Boolean);
  return [
    hexagon(told.harbor),
    svgEl("path", { d: arms.join(""), stroke: DECK, "stroke-width": 46 }),
    svgEl("circle", { r: 46, fill: DECK }),
    ...disk([0, has.length ? -12 : 0], 28, guildPaint(data, face.district), String(face.district ?? "?")),
    label(has.join(", "), [0, 26], has.length > 1 ? 11 : 15, INK),
    ...among(face.sonar, told.corners).flatMap((corner) => disk(cornerAt(corner), 18, [SONAR, "#7dffc4"], "◎")),
  ];
}

/** Both faces, small. @param {Data} data @param {any} tile */
export function miniature(data, tile) {
  const faces = [sinkside(data, tile.sinkside), skyside(data, tile.skyside)];
  return faces.map((art) => svgEl("svg", { viewBox: FRAME, "aria-hidden": "true" }, art));
}
