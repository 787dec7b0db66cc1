/** Editing a solar system. */

import { action, areTables, areWords, confirmed, field, once, svgEl } from "/static/editor-kit.js";
import { freeColumn, listed, nameOfStop, stopFields } from "./fields.js";

/** @typedef {import("./formats.js").Point} Point @typedef {{ stops: string[], start?: number, angles?: number[] }} Orbit */

const GAP = 150;
const STRETCH = 1.18;
const REACH = 42;
/** As the server fills it in. @param {Record<string, any>} planet */
const usualGoods = (planet) => (listed(planet.column).some((one) => ["light-3", "light-4"].includes(one)) ? "3" : "2");

const MOST_ORBITS = 12;

/** @param {string} rules @param {number[]} players */
export function blankOrbits(rules, players) {
  return {
    format: 1,
    name: "My system",
    rules,
    players,
    orbit: [{ stops: [] }, { stops: [] }],
    planet: [],
    moon: [],
    links: [],
  };
}

/** Whether a map, faulty or not, has the shape that is drawn here. @param {import("./formats.js").MapData} map */
export function drawsAsOrbits({ orbit, planet, moon, links }) {
  const lists = [orbit, planet, moon].every(areTables) && Array.isArray(links) && links.every(areWords);
  return lists && orbit.every((/** @type {Orbit} */ { stops }) => areWords(stops));
}

/** Each stop's degrees from the orbit's start. @param {Orbit} orbit */
function anglesOf({ stops, angles }) {
  const given = Array.isArray(angles) && angles.length === stops.length && angles.every(Number.isFinite);
  return given ? angles : stops.map((_, n) => Math.round((360 * n) / stops.length));
}

/** @param {Orbit} orbit */
const startOf = ({ start }) => Number(start) || 0;

/** Take a stop off its orbit. The others stay where they are. @param {Orbit} orbit @param {string} id */
function takeOff(orbit, id) {
  if (!orbit.stops.includes(id)) return;
  orbit.angles = anglesOf(orbit).filter((_, n) => orbit.stops[n] !== id);
  orbit.stops = orbit.stops.filter((stop) => stop !== id);
}

/** @param {import("./formats.js").MapData} map @param {string} id */
function remove(map, id) {
  for (const key of ["planet", "moon"]) map[key] = map[key].filter((/** @type {any} */ stop) => stop.id !== id);
  for (const orbit of map.orbit) takeOff(orbit, id);
  map.links = map.links.filter((/** @type {string[]} */ link) => !link.includes(id));
}

/** @param {string} label @param {() => unknown} act */
const command = (label, act) => action(label, once(act));

/** @param {import("/static/editor-kit.js").Draft} draft */
async function removeOuterOrbit(draft) {
  const { orbit, planet, moon, links } = draft.data;
  const ids = orbit.at(-1)?.stops ?? [];
  const names = [...planet, ...moon].filter(({ id }) => ids.includes(id)).map(nameOfStop);
  const spaces = links.filter((/** @type {string[]} */ pair) => pair.some((id) => ids.includes(id))).length;
  const more = spaces ? `, and ${spaces} link space${spaces === 1 ? "" : "s"}` : "";
  if (names.length && !(await confirmed(`This also removes ${names.join(", ")}${more}.`, "Remove them"))) return;
  draft.change((map) => map.orbit.pop()?.stops.forEach((/** @type {string} */ id) => remove(map, id)));
}

/** @param {import("/static/editor-kit.js").Draft} draft @returns {import("./formats.js").Format} */
export function orbitFormat(draft) {
  const map = draft.data;
  /** @type {Orbit[]} */
  const orbits = map.orbit;
  const stopOf = (/** @type {string} */ id) => [...map.planet, ...map.moon].find((stop) => stop.id === id);
  /** @type {Map<string, Point>} */
  const places = new Map([["sun", { x: 0, y: 0 }]]);
  orbits.forEach((orbit, number) =>
    anglesOf(orbit).forEach((degrees, n) => {
      const [angle, radius] = [((startOf(orbit) + degrees) * Math.PI) / 180, GAP * (number + 1)];
      places.set(orbit.stops[n], { x: radius * STRETCH * Math.sin(angle), y: -radius * Math.cos(angle) });
    }),
  );

  /** Put a stop on the nearest point of the nearest orbit. @param {string} id @param {Point} at */
  function place(id, { x, y }) {
    const orbit = orbits[Math.max(0, Math.min(orbits.length - 1, Math.round(Math.hypot(x / STRETCH, y) / GAP) - 1))];
    if (!orbit) throw new Error("Add an orbit first.");
    for (const one of orbits) takeOff(one, id);
    const turned = Math.round((Math.atan2(x / STRETCH, -y) * 180) / Math.PI - startOf(orbit));
    const degrees = ((turned % 360) + 360) % 360;
    const angles = (orbit.angles = anglesOf(orbit));
    const before = angles.filter((angle) => angle <= degrees).length;
    angles.splice(before, 0, degrees);
    orbit.stops.splice(before, 0, id);
  }

  /** @param {string} kind @param {Point} at */
  function add(kind, at) {
    let number = 1;
    while (stopOf(`${kind}${number}`)) number++;
    const id = `${kind}${number}`;
    place(id, at);
    draft.selected = id;
    map[kind].push({
      id,
      name: `${kind === "planet" ? "Planet" : "Moon"} ${number}`,
      ...(kind === "planet" ? freeColumn(map.planet) : {}),
    });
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
    const [radius, fill] =
      id === "sun" ? [40, "#f2c230"] : map.planet.includes(stop) ? [32, "#d98f5c"] : [17, "#aab2c5"];
    const lines = listed(map.moon.includes(stop) ? stop.goods || null : stop?.column);
    const rim =
      id === draft.selected ? { stroke: "#ffd43b", "stroke-width": 7 } : { stroke: "#fff", "stroke-width": 2 };
    return svgEl(
      "g",
      {},
      svgEl("circle", { "data-stop": id, cx: x, cy: y, r: radius, fill, ...rim }),
      svgEl(
        "text",
        { x, y: y - radius - 14, fill: "#fff", "font-size": 17 },
        stop ? nameOfStop(stop) : id === "sun" ? "Sun" : `${id}?`,
      ),
      lines.map((line, n) =>
        svgEl("text", { x, y: y + 15 * (n - (lines.length - 1) / 2), fill: "#1d2733", "font-size": 14 }, line),
      ),
    );
  }

  /** @param {string} id @param {string} text */
  function rename(id, text) {
    const next = text.trim().toLowerCase();
    if (!next || (next !== id && (places.has(next) || stopOf(next))))
      throw new Error("Each stop needs an id of its own.");
    const renamed = (/** @type {string[]} */ ids) => ids.map((one) => (one === id ? next : one));
    stopOf(id).id = draft.selected = next;
    for (const orbit of orbits) orbit.stops = renamed(orbit.stops);
    map.links = map.links.map(renamed);
  }

  const reach = GAP * Math.max(1, orbits.length);
  return {
    tools: [
      ["select", "Select", "Click a planet or moon to edit it. Drag to pan."],
      ["planet", "Planet", "Click an orbit where the planet goes."],
      ["moon", "Moon", "Click an orbit where the moon goes."],
      ["move", "Move stop", "Click a planet or moon, and then an orbit where it goes."],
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
      ...map.links.flatMap((/** @type {string[]} */ pair) => {
        const [a, b] = pair.map((id) => places.get(id));
        return a && b
          ? svgEl("line", { x1: a.x, y1: a.y, x2: b.x, y2: b.y, stroke: "#dfe6fa", "stroke-width": 4 })
          : [];
      }),
      ...[...places].map(([id, at]) => drawStop(id, at)),
    ],
    use(tool, at, _, dragging) {
      if (dragging) return;
      const away = (/** @type {[string, Point]} */ [, { x, y }]) => Math.hypot(x - at.x, y - at.y);
      const [id] = [...places].filter((one) => away(one) < REACH).sort((a, b) => away(a) - away(b))[0] ?? [""];
      draft.change(() => {
        if (!id && (tool === "planet" || tool === "moon")) add(tool, at);
        else if (!id && tool === "move" && stopOf(draft.selected)) place(draft.selected, at);
        else if (id && tool === "link") link(id);
        else if (id && id !== "sun" && tool === "erase") remove(map, id);
        else draft.selected = id;
      });
    },
    properties: () => [
      ...orbits.map((orbit, n) => ({
        ...field(draft, `Orbit ${n + 1} starts at (degrees)`, orbit, "start", "number"),
        key: `orbit ${n}`,
      })),
      command("Add an orbit", () => {
        if (orbits.length >= MOST_ORBITS) throw new Error(`A system has at most ${MOST_ORBITS} orbits.`);
        draft.change(() => orbits.push({ stops: [] }));
      }),
      command("Remove the outer orbit", () => removeOuterOrbit(draft)),
      command("Space the stops evenly", () => draft.change(() => orbits.forEach((orbit) => delete orbit.angles))),
    ],
    inspector() {
      const stop = stopOf(draft.selected);
      if (!stop) return [];
      const set = (/** @type {string} */ text) => draft.change(() => rename(stop.id, text));
      /** @type {import("/static/editor-kit.js").Control[]} */
      const fields = [
        field(draft, "Name", stop, "name", "text"),
        { key: "id", label: "Id, for moves", kind: "text", value: stop.id, held: `id of ${stop.id}`, set },
      ];
      if (!map.planet.includes(stop)) return [...fields, ...stopFields(draft, "moon", stop)];
      const more = stopFields(draft, "planet", stop);
      return [...fields, ...more.map((one) => (one.key === "goods" ? { ...one, usual: usualGoods(stop) } : one))];
    },
  };
}
