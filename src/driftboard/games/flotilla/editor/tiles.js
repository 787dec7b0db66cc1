/** Entering ocean tiles: a click on an edge, a corner or a word sets it. */

import { action, byId, Form, on, patchChildren, svgEl } from "/static/editor-kit.js";
import { causeAt } from "./faults.js";
import { resourcesOf } from "./guilds.js";
import { told, wordsIn } from "./served.js";
import * as art from "./tile-art.js";

/**
 * @typedef {import("./fields.js").Fields} Fields
 * @typedef {import("/static/editor-kit.js").Control} Control
 */

const USUAL_TOXICITY = [0, 1, 2, 3, 4];
const CORNER = 21; // the radius of its target
const EDGE = { width: 46, height: 40, rx: 5 };

/** @type {import("./sections.js").Section} */
export const TILES = {
  title: "Tiles",
  keys: ["tile"],
  noun: "tile",
  labels: (data) => [...data.tile.keys()].map((n) => `Tile ${n + 1}`),
  picture: (data, n) => art.miniature(data, data.tile[n]),
  // Tiles are entered a stack at a time, so a new one keeps what the last was sorted by.
  fresh: (data, last) => ({
    sinkside: {
      depth: last?.sinkside.depth ?? Object.keys(told.depths)[0],
      resource: last?.sinkside.resource ?? resourcesOf(data)[0],
    },
    skyside: { district: last?.skyside.district ?? told.guilds[0], cost: "", deck: "" },
  }),
  controls: () => [],
};

/** @param {"circle" | "rect"} shape @param {object} place its attributes @param {() => void} press */
function target(shape, place, press) {
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press();
  };
  return svgEl(shape, { ...place, class: "target", role: "button", tabindex: 0, click: press, keydown });
}

/** @param {string} corner @param {() => void} press */
function cornerTarget(corner, press) {
  const [cx, cy] = art.cornerAt(corner);
  return target("circle", { cx, cy, r: CORNER }, press);
}

/** @param {string} edge @param {() => void} press */
function edgeTarget(edge, press) {
  const transform = `translate(${art.edgeAt(edge)}) rotate(${art.bearingOf(edge)})`;
  return target("rect", { ...EDGE, x: -EDGE.width / 2, y: -EDGE.height / 2, transform }, press);
}

/** @param {Element} node @param {string} name @param {boolean} isPressed */
function mark(node, name, isPressed) {
  node.setAttribute("aria-label", name);
  node.setAttribute("aria-pressed", String(isPressed));
}

export class TileForm {
  /** @param {() => void} render @param {() => void} next goes on to the next tile */
  constructor(render, next) {
    this.render = render;
    this.color = Object.keys(told.wedges)[0]; // of the next wedge
    this.number = 0;
    /** @type {Fields | null} */
    this.fields = null;
    const corners = (/** @type {(corner: string) => void} */ press) =>
      told.corners.map((corner) => cornerTarget(corner, () => press(corner)));
    this.wedges = corners((corner) => this.toggleWedge(corner));
    this.sonars = corners((corner) => this.toggle("sonar", corner, told.corners));
    this.decks = told.edges.map((edge) => edgeTarget(edge, () => this.toggle("deck", edge, told.edges)));
    this.sinkside = svgEl("g");
    this.skyside = svgEl("g");
    byId("sinkside-face").append(svgEl("svg", { viewBox: art.FRAME }, this.sinkside, this.wedges));
    byId("skyside-face").append(svgEl("svg", { viewBox: art.FRAME }, this.skyside, this.decks, this.sonars));
    this.forms = [new Form(byId("sinkside-fields")), new Form(byId("skyside-fields"))];
    on("work", "keydown", (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (!this.fields || byId("tile").hidden || !isPlain) return;
      const press = new Map([...this.keys(this.fields), ["n", next]]).get(event.key.toLowerCase());
      if (!press) return;
      event.preventDefault();
      byId("work").focus({ preventScroll: true }); // what had the focus may be about to go
      press();
    });
  }

  /** What each key does, so that the pointer can stay on the faces. @param {Fields} fields @returns {Map<string, () => void>} */
  keys(fields) {
    const keys = new Map();
    const flip = (/** @type {(string | number)[]} */ at) => () => fields.put(at, !fields.get(at));
    const toxicity = this.at("sinkside", "toxicity");
    for (const color of Object.keys(told.wedges)) keys.set(color.charAt(0), () => this.takeColor(color));
    for (const guild of told.guilds) keys.set(guild.charAt(0), () => fields.put(this.at("skyside", "district"), guild));
    resourcesOf(fields.draft.data).forEach((name, n) =>
      keys.set(String(n + 1), () => this.putCost(fields, [...this.cost(fields), name])),
    );
    keys.set("x", () => fields.put(toxicity, ((Number(fields.get(toxicity)) || 0) + 1) % USUAL_TOXICITY.length));
    keys.set("i", flip(this.at("sinkside", "site")));
    keys.set("b", flip(this.at("skyside", "building")));
    keys.set("c", flip(this.at("skyside", "site")));
    return keys;
  }

  /** @param {string} color */
  takeColor(color) {
    this.color = color;
    this.render();
  }

  /** @param {Fields} fields */
  cost(fields) {
    return wordsIn(fields.get(this.at("skyside", "cost")));
  }

  /** @param {Fields} fields @param {string[]} names */
  putCost(fields, names) {
    const resources = resourcesOf(fields.draft.data);
    const sorted = names.sort((a, b) => resources.indexOf(a) - resources.indexOf(b));
    fields.put(this.at("skyside", "cost"), sorted.join(" "));
  }

  /** @param {string} side @param {string[]} keys */
  at(side, ...keys) {
    return ["tile", this.number, side, ...keys];
  }

  /** @param {string} corner */
  toggleWedge(corner) {
    const has = art.wedgesOf(this.fields?.get(this.at("sinkside")));
    const colors = { ...has, [corner]: has[corner] === this.color ? "" : this.color };
    const wedges = told.corners.filter((one) => colors[one]).map((one) => [one, colors[one]]);
    this.fields?.put(this.at("sinkside", "wedges"), Object.fromEntries(wedges));
  }

  /** @param {"deck" | "sonar"} key @param {string} name @param {string[]} all */
  toggle(key, name, all) {
    const has = wordsIn(this.fields?.get(this.at("skyside", key)));
    this.fields?.put(this.at("skyside", key), all.filter((one) => has.includes(one) !== (one === name)).join(" "));
  }

  /** @param {Fields} fields @returns {Control[]} */
  sinksideControls(fields) {
    const { data } = fields.draft;
    const colors = Object.entries(told.wedges).map(([color, [swatch]]) => ({
      ...action(color, () => this.takeColor(color)),
      value: color === this.color,
      swatch,
    }));
    const fault = causeAt(fields.faults, this.at("sinkside", "wedges"));
    const toxicity = [...new Set([...USUAL_TOXICITY, fields.get(this.at("sinkside", "toxicity")) ?? 0])];
    return [
      {
        key: "wedges",
        label: "Wedges",
        hint: "Choose a color, and click corners.",
        kind: "caption",
        look: "choices",
        fault,
        parts: colors,
      },
      fields.buttons("Depth", this.at("sinkside", "depth"), Object.keys(told.depths), (depth) => told.depths[depth][0]),
      fields.buttons(
        "Resource",
        this.at("sinkside", "resource"),
        resourcesOf(data),
        (name) => art.resourcePaint(data, name)[0],
      ),
      fields.buttons("Toxicity", this.at("sinkside", "toxicity"), toxicity),
      { ...fields.tick("Island with a site", this.at("sinkside", "site")), look: "ticked" },
    ];
  }

  /** @param {Fields} fields @returns {Control[]} */
  skysideControls(fields) {
    const { data } = fields.draft;
    const [keys, resources] = [this.at("skyside", "cost"), resourcesOf(data)];
    const cost = this.cost(fields);
    const put = (/** @type {string[]} */ names) => this.putCost(fields, names);
    /** @param {string} label @param {string} name @param {() => void} set */
    const painted = (label, name, set) => ({ ...action(label, set), swatch: art.resourcePaint(data, name)[0] });
    const more = resources.map((name) => painted(`+ ${name}`, name, () => put([...cost, name])));
    const less = cost.map((name, n) => ({
      ...painted(`${name} ✕`, name, () => put(cost.filter((_, other) => other !== n))),
      key: String(n),
    }));
    const fault = ["deck", "sonar"].map((key) => causeAt(fields.faults, this.at("skyside", key))).find(Boolean);
    return [
      {
        key: "how",
        label: "",
        hint: "Click edges for deck, and corners for sonar wedges.",
        kind: "caption",
        look: "choices",
        fault,
      },
      fields.buttons(
        "District",
        this.at("skyside", "district"),
        told.guilds,
        (guild) => art.guildPaint(data, guild)[0],
      ),
      { key: "more", label: "Add to cost", kind: "caption", look: "choices", parts: more },
      {
        key: "cost",
        label: cost.length ? "Costs" : "Costs nothing",
        kind: "caption",
        look: "choices cost",
        fault: causeAt(fields.faults, keys),
        parts: less,
      },
      { ...fields.tick("Building", this.at("skyside", "building")), look: "ticked" },
      { ...fields.tick("Construction site", this.at("skyside", "site")), look: "ticked" },
    ];
  }

  /** @param {Fields} fields @param {number} number of a tile from 0, or -1 for none */
  show(fields, number) {
    byId("tile").hidden = number < 0;
    if (number < 0) return;
    [this.fields, this.number] = [fields, number];
    const { data } = fields.draft;
    const { sinkside, skyside } = data.tile[number];
    patchChildren(this.sinkside, art.sinkside(data, sinkside));
    patchChildren(this.skyside, art.skyside(data, skyside));
    told.corners.forEach((corner, n) => {
      const color = art.wedgesOf(sinkside)[corner];
      mark(this.wedges[n], `Wedge ${corner}${color ? `: ${color}` : ""}`, Boolean(color));
      mark(this.sonars[n], `Sonar ${corner}`, wordsIn(skyside.sonar).includes(corner));
    });
    told.edges.forEach((edge, n) => mark(this.decks[n], `Deck ${edge}`, wordsIn(skyside.deck).includes(edge)));
    this.forms[0].show(this.sinksideControls(fields), fields.draft);
    this.forms[1].show(this.skysideControls(fields), fields.draft);
  }
}
