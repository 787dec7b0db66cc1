/** Editing a board of hexes: the standard rules, Pack Ice, and the maps of other packages. */

import { areTables, areWords, field, toast } from "/static/editor-kit.js";
import { COLORS, freeColumn, inAList, stopFields } from "./fields.js";
import { BORDER_NAMES, fitsGrid, hexOf, nameOf, readGrid, sizeField, writeGrid } from "./grid.js";
import { borderLine, BORDERS, centerOf, drawHex, HEIGHT, hexagon, RADIUS } from "./hex-art.js";
import { drawLinks, dropLinks, linkFields, LINKS, moveEnds, toggleLink } from "./links.js";
import { settingOf } from "./served.js";
import { addTerrain, hasSoundMarks, ICE, landsOf, NO_LAND, terrainFields } from "./terrain.js";

/** @typedef {import("./formats.js").Point} Point @typedef {import("./grid.js").Hex} Hex */

/** @param {import("./formats.js").MapData} map */
const isIcy = (map) => Boolean(settingOf(map, "cracks"));

/** @param {string} rules @param {number[]} players */
export function blankHexes(rules, players) {
  const grid = writeGrid(Array.from({ length: 8 }, () => Array(10).fill(isIcy({ rules }) ? ICE : ".")));
  const cracks = isIcy({ rules }) ? { cracks: [], natural_cracks: [] } : {};
  return { format: 1, name: "My board", rules, players, grid, walls: [], city: [], town: [], ...cracks };
}

/** Whether a map, faulty or not, has the shape that is drawn here. @param {import("./formats.js").MapData} map */
export function drawsAsHexes(map) {
  const borders = Object.keys(BORDER_NAMES).map((key) => map[key] ?? []);
  const lists = [map.city, map.town, ...["terrain", ...Object.keys(LINKS)].map((key) => map[key] ?? [])];
  return fitsGrid(map.grid) && lists.every(areTables) && borders.every(areWords) && hasSoundMarks(map);
}

/** @param {import("/static/editor-kit.js").Draft} draft @param {import("./formats.js").Hand} hand @returns {import("./formats.js").Format} */
export function hexFormat(draft, hand) {
  const map = draft.data;
  const rows = readGrid(map.grid);
  const hexes = rows.flatMap((line, row) => line.map((_, column) => ({ column, row })));
  const [icy, lands] = [isIcy(map), landsOf(map)];
  const filler = icy ? ICE : ".";
  const hasIce = icy || map.grid.includes(ICE) || lands.get(ICE)?.entry;
  const stopAt = (/** @type {string} */ name) => [...map.city, ...map.town].find((stop) => stop.hex === name);

  /** The hexes nearest to a point, the nearest first. @param {Point} at */
  function nearest(at) {
    const away = (/** @type {Hex} */ hex) => Math.hypot(centerOf(hex).x - at.x, centerOf(hex).y - at.y);
    return hexes.filter((hex) => away(hex) < HEIGHT * 1.01).sort((a, b) => away(a) - away(b));
  }

  /** @param {string} name */
  function removeStop(name) {
    for (const key of ["city", "town"]) map[key] = map[key].filter((/** @type {any} */ stop) => stop.hex !== name);
  }

  /** @param {string} name */
  function erase(name) {
    removeStop(name);
    const dropped = dropLinks(map, (ends) => ends.includes(name));
    if (dropped.length) toast(`That also removed ${inAList(dropped)}.`);
  }

  /** The second click of a tool that takes two. @param {string} tool @param {string} first @param {string} name */
  function finish(tool, first, name) {
    if (tool === "move") {
      if (stopAt(name)) return name;
      moveEnds(map, first, name);
      stopAt(first).hex = name;
    } else if (stopAt(name) && name !== first) toggleLink(map, tool, [first, name]);
    return "";
  }

  /** @param {string} tool @param {Hex[]} near */
  function edit(tool, [hex, beside]) {
    const name = nameOf(hex);
    if ((tool === "move" || tool in LINKS) && stopAt(draft.selected)) {
      draft.selected = finish(tool, draft.selected, name);
      return;
    }
    if (lands.has(tool)) {
      rows[hex.row][hex.column] = tool;
      map.grid = writeGrid(rows);
    } else if (tool in BORDERS && beside) {
      const border = [hex, beside]
        .sort((a, b) => a.column - b.column || a.row - b.row)
        .map(nameOf)
        .join("/");
      const had = map[tool].includes(border);
      for (const key of Object.keys(BORDERS).filter((one) => one in map))
        map[key] = map[key].filter((/** @type {string} */ one) => one !== border);
      if (!had) map[tool].push(border);
    } else if (tool === "erase") erase(name);
    else if ((tool === "city" || tool === "town") && !map[tool].includes(stopAt(name))) {
      const called = stopAt(name)?.name ?? `${tool === "city" ? "City" : "Town"} ${name}`;
      removeStop(name);
      const more = tool === "city" ? { color: COLORS[map.city.length % 4], ...freeColumn(map.city), goods: 2 } : {};
      map[tool].push({ name: called, hex: name, ...more });
    }
    draft.selected = name;
  }

  /** @param {Hex} hex */
  function drawn(hex) {
    const stop = stopAt(nameOf(hex));
    return drawHex(hex, lands.get(rows[hex.row][hex.column]) ?? NO_LAND, stop, map.city.includes(stop));
  }

  /** @type {[string, string, string][]} */
  const cracking = [
    ["cracks", "Crack", "Click near the edge between two hexes. Click again to remove it."],
    ["natural_cracks", "Inland origin", "Click an edge where a crack may begin inland."],
  ];
  return {
    tools: [
      ["select", "Select", "Click a city or town to edit it. Drag to pan."],
      ["city", "City", "Click a hex. Each new city takes the next free column."],
      ["town", "Town", "Click a hex."],
      ["ferry", "Ferry", "Click two stops, and then give its price below. The same two again remove it."],
      ["city_link", "City link", "Click two stops that touch. The same two again remove it."],
      ["move", "Move stop", "Click a city or town, and then a free hex. Its ferries and links follow."],
      ["erase", "Remove stop", "Click a city or town."],
      ["walls", "Wall", "Click near the edge between two hexes. Click again to remove it."],
      ...(icy ? cracking : []),
    ],
    palette: new Map([...lands].filter(([mark]) => hasIce || mark !== ICE)),
    addToPalette: () => addTerrain(draft, hand),
    frame: () => [
      -RADIUS - 8,
      -HEIGHT / 2 - 8,
      1.5 * RADIUS * rows[0].length + RADIUS / 2 + 16,
      HEIGHT * (rows.length + 0.5) + 16,
    ],
    draw: () => [
      ...hexes.map(drawn),
      ...Object.entries(BORDERS).flatMap(([key, look]) =>
        (map[key] ?? []).flatMap((/** @type {string} */ border) => borderLine(border, look)),
      ),
      ...drawLinks(map, (name) => centerOf(hexOf(name)), 0.7 * RADIUS),
      ...(hexes.map(nameOf).includes(draft.selected) && stopAt(draft.selected)
        ? [hexagon(centerOf(hexOf(draft.selected)), RADIUS - 3, { fill: "none", stroke: "#ffd43b", "stroke-width": 5 })]
        : []),
    ],
    use(tool, at, stroke, dragging) {
      const near = nearest(at);
      if (near.length && (!dragging || lands.has(tool))) draft.change(() => edit(tool, near), stroke);
    },
    properties: () => [0, 1].map((axis) => sizeField(draft, axis, filler)),
    inspector() {
      if (lands.has(hand.tool)) return terrainFields(draft, hand, filler);
      if (hand.tool in LINKS) return linkFields(draft);
      const stop = stopAt(draft.selected);
      if (!stop) return [];
      return [
        field(draft, `Name of ${stop.hex}`, stop, "name", "text"),
        ...stopFields(draft, map.city.includes(stop) ? "city" : "town", stop),
        ...linkFields(draft, stop.hex),
      ];
    },
  };
}
