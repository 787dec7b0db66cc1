/** Editing a solar system. */

import { button, el, svgEl } from "/static/editor-kit.js";
import { COLUMNS, field, freeColumn } from "./fields.js";

/** @typedef {import("./draft.js").Point} Point */

const GAP = 150;
const STRETCH = 1.18;
const REACH = 42;

/** @param {number[]} players */
export function blankOrbits(players) {
  return {
    format: 1,
    name: "My system",
    rules: "solar-system",
    players,
    orbit: [{ stops: [] }, { stops: [] }],
    planet: [],
    moon: [],
    links: [],
  };
}

/** @param {import("./draft.js").Draft} draft @returns {import("./draft.js").Format} */
export function orbitFormat(draft) {
  const { map } = draft;
  /** @type {{ stops: string[], start?: number }[]} */
  const orbits = map.orbit;
  const stopOf = (/** @type {string} */ id) => [...map.planet, ...map.moon].find((stop) => stop.id === id);
  /** @type {Map<string, Point>} */
  const places = new Map([["sun", { x: 0, y: 0 }]]);
  orbits.forEach(({ stops, start = 0 }, orbit) =>
    stops.forEach((id, n) => {
      const angle = ((start + (360 * n) / stops.length) * Math.PI) / 180;
      places.set(id, { x: GAP * (orbit + 1) * STRETCH * Math.sin(angle), y: -GAP * (orbit + 1) * Math.cos(angle) });
    }),
  );

  /** @param {string} kind @param {Point} at */
  function add(kind, { x, y }) {
    const orbit = orbits[Math.max(0, Math.min(orbits.length - 1, Math.round(Math.hypot(x / STRETCH, y) / GAP) - 1))];
    if (!orbit) return;
    const degrees = ((Math.atan2(x / STRETCH, -y) * 180) / Math.PI + 720 - (orbit.start ?? 0)) % 360;
    let number = 1;
    while (stopOf(`${kind}${number}`)) number++;
    const id = (draft.selected = `${kind}${number}`);
    map[kind].push({
      id,
      name: `${kind === "planet" ? "Planet" : "Moon"} ${number}`,
      ...(kind === "planet" ? freeColumn(map.planet) : {}),
    });
    orbit.stops.splice(Math.ceil((degrees / 360) * orbit.stops.length), 0, id);
  }

  /** @param {string} id */
  function remove(id) {
    for (const key of ["planet", "moon"]) map[key] = map[key].filter((/** @type {any} */ stop) => stop.id !== id);
    for (const orbit of orbits) orbit.stops = orbit.stops.filter((stop) => stop !== id);
    map.links = map.links.filter((/** @type {string[]} */ link) => !link.includes(id));
  }

  /** @param {string} id */
  function link(id) {
    const first = draft.selected;
    draft.selected = places.has(first) ? "" : id;
    if (!places.has(first) || first === id) return;
    const others = map.links.filter((/** @type {string[]} */ pair) => !(pair.includes(first) && pair.includes(id)));
    map.links = others.length < map.links.length ? others : [...others, [first, id]];
  }

  /** @param {string} id @param {Point} at */
  function drawStop(id, { x, y }) {
    const stop = stopOf(id);
    const [radius, fill] = !stop ? [40, "#f2c230"] : map.planet.includes(stop) ? [32, "#d98f5c"] : [17, "#aab2c5"];
    const rim =
      id === draft.selected ? { stroke: "#ffd43b", "stroke-width": 7 } : { stroke: "#fff", "stroke-width": 2 };
    return svgEl(
      "g",
      {},
      svgEl("circle", { "data-stop": id, cx: x, cy: y, r: radius, fill, ...rim }),
      svgEl("text", { x, y: y - radius - 14, fill: "#fff", "font-size": 17 }, stop?.name ?? "Sun"),
      svgEl("text", { x, y, fill: "#1d2733", "font-size": 14 }, stop?.column ?? ""),
    );
  }

  /** @param {string} id @param {string} text */
  function rename(id, text) {
    const next = text.trim().toLowerCase();
    if (!next || (next !== id && places.has(next))) throw new Error("Each stop needs an id of its own.");
    const renamed = (/** @type {string[]} */ ids) => ids.map((one) => (one === id ? next : one));
    stopOf(id).id = draft.selected = next;
    for (const orbit of orbits) orbit.stops = renamed(orbit.stops);
    map.links = map.links.map(renamed);
  }

  const reach = GAP * Math.max(1, orbits.length);
  return {
    tools: [
      ["select", "Select", "Click a planet or moon to edit it. Drag to pan."],
      ["planet", "Planet", "Click an orbit where the planet goes. Stops space themselves evenly."],
      ["moon", "Moon", "Click an orbit where the moon goes."],
      ["link", "Link space", "Click two stops. The same two again remove it."],
      ["erase", "Remove stop", "Click a planet or moon."],
    ],
    frame: () => [-reach * STRETCH - 70, -reach - 70, 2 * reach * STRETCH + 140, 2 * reach + 140],
    draw: () => [
      ...orbits.map((_, n) =>
        svgEl("ellipse", {
          rx: GAP * (n + 1) * STRETCH,
          ry: GAP * (n + 1),
          fill: "none",
          stroke: "#55659a",
          "stroke-width": 3,
        }),
      ),
      ...map.links.map((/** @type {string[]} */ pair) => {
        const [a, b] = pair.map((id) => places.get(id));
        return svgEl("line", { x1: a?.x, y1: a?.y, x2: b?.x, y2: b?.y, stroke: "#dfe6fa", "stroke-width": 4 });
      }),
      ...[...places].map(([id, at]) => drawStop(id, at)),
    ],
    use(tool, at, dragging) {
      if (dragging) return;
      const [id] = [...places].find(([, { x, y }]) => Math.hypot(x - at.x, y - at.y) < REACH) ?? [""];
      draft.change(() => {
        if (!id && (tool === "planet" || tool === "moon")) add(tool, at);
        else if (id && tool === "link") link(id);
        else if (stopOf(id) && tool === "erase") remove(id);
        else draft.selected = id;
      });
    },
    properties: () => [
      ...orbits.map((orbit, n) => field(draft, `Orbit ${n + 1} starts at (degrees)`, orbit, "start", "number")),
      button("Add an orbit", () => draft.change(() => orbits.push({ stops: [] }))),
      button("Remove the outer orbit", () => draft.change(() => orbits.pop()?.stops.forEach(remove))),
    ],
    inspector() {
      const stop = stopOf(draft.selected);
      if (!stop) return [];
      const change = (/** @type {any} */ { target }) => draft.change(() => rename(stop.id, target.value));
      const fields = [
        field(draft, "Name", stop, "name", "text"),
        el("label", {}, "Id, for moves", el("input", { value: stop.id, change })),
      ];
      if (!map.planet.includes(stop)) return fields;
      return [
        ...fields,
        field(draft, "Column", stop, "column", ["", ...COLUMNS]),
        field(draft, "Starting goods", stop, "goods", "number"),
      ];
    },
  };
}
