/** Which files the forms can show, and what a new draft can start from. */

import { isTable, shipped } from "/static/editor-kit.js";
import { told } from "./served.js";

const FACES = { sinkside: {}, skyside: {} };
/** The lists and tables that the forms rely on. A list's first entry stands for all, and "*" for any key. */
const SHAPE = {
  crew: [FACES],
  tile: [FACES],
  objective: [FACES],
  artifact: [{}],
  sonar: [{}],
  research_dice: [[]],
  dive_dice: Object.fromEntries(Object.keys(told.depths).map((depth) => [depth, { faces: [] }])),
  guilds: Object.fromEntries(told.guilds.map((guild) => [guild, { ring: [] }])),
  survivors: { "*": [] },
  market: { start: {} },
  sea: { starts: {} },
  toxicity: {},
  outpost_prices: {},
};

/** @param {any} value @param {any} shape @returns {boolean} */
function fits(value, shape) {
  if (Array.isArray(shape)) return Array.isArray(value) && (!shape.length || value.every((one) => fits(one, shape[0])));
  if (!isTable(value)) return false;
  if ("*" in shape) return Object.values(value).every((one) => fits(one, shape["*"]));
  return Object.entries(shape).every(([key, inner]) => fits(value[key], inner));
}

export const COMPONENTS = {
  noun: "Flotilla component file",
  drawn: "the forms",
  isDrawable: (/** @type {unknown} */ data) => fits(data, SHAPE),
};

export const blank = () => structuredClone(told.blank);

/** @param {string} key */
async function copyOf(key) {
  const content = await shipped(key, COMPONENTS);
  return typeof content === "string" ? content : { ...content, name: `My copy of ${key}` };
}

export const STARTS = [
  { key: "blank", title: "Only house starters, rings, dice and tracks", content: blank },
  { key: "house-2", title: "House components 2 (house-2)", content: () => copyOf("house-2") },
  { key: "house", title: "House components (house)", content: () => copyOf("house") },
];
