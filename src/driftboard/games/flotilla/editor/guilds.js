/** The forms of the guilds' boards, and of the dice. */

import { heading } from "./fields.js";
import { SIDES, titled, told, wordsIn } from "./served.js";

/**
 * @typedef {import("./sections.js").Section} Section
 * @typedef {import("./fields.js").Fields} Fields
 * @typedef {import("/static/editor-kit.js").Control} Control
 * @typedef {import("/static/editor-kit.js").Data} Data
 */

/** @param {Data} data @returns {string[]} */
export const resourcesOf = (data) => told.guilds.map((guild) => String(data.guilds[guild].resource ?? ""));

/** Wherever a file has effects: the table or list, and the key. @param {Data} data @returns {[any, string | number][]} */
function effectPlaces(data) {
  const rings = [...told.guilds.map((guild) => data.guilds[guild].ring), ...Object.values(data.survivors)];
  return [
    ...rings.flatMap((ring) => [...ring.keys()].map((space) => [ring, space])),
    ...data.sonar.map((/** @type {any} */ space) => [space, "reward"]),
    ...data.crew.flatMap((/** @type {any} */ card) => SIDES.map((side) => [card[side], "effects"])),
    ...data.artifact.flatMap((/** @type {any} */ artifact) => ["discovery", "bonus"].map((key) => [artifact, key])),
  ];
}

/** The tiles, the market and the effects follow. @param {Data} data @param {string} guild @param {string} name */
function renameResource(data, guild, name) {
  const old = data.guilds[guild].resource;
  const renamed = (/** @type {string} */ word) => (word === old ? name : word);
  data.guilds[guild].resource = name;
  data.market.start = Object.fromEntries(Object.entries(data.market.start).map(([key, at]) => [renamed(key), at]));
  for (const { sinkside, skyside } of data.tile) {
    sinkside.resource = renamed(sinkside.resource);
    skyside.cost = wordsIn(skyside.cost).map(renamed).join(" ");
  }
  for (const [owner, key] of effectPlaces(data).filter(([owner, key]) => typeof owner[key] === "string")) {
    owner[key] = owner[key].replace(
      /((?:^|,)\s*resource\s+(?:\d+\s+)?)([^\s,]+)/gi,
      (/** @type {string} */ whole, /** @type {string} */ start, /** @type {string} */ word) =>
        word.toLowerCase() === old ? start + name : whole,
    );
  }
}

/** @param {Fields} fields @param {string} guild @returns {Control} */
function resourceField(fields, guild) {
  /** @param {string} typed */
  function set(typed) {
    const name = wordsIn(typed.toLowerCase()).join("-");
    const owner = told.guilds[resourcesOf(fields.draft.data).indexOf(name)];
    if (!name) throw new Error("A resource needs a name.");
    if (owner && owner !== guild) throw new Error(`The ${titled(owner)} have ${name}. Give theirs another name first.`);
    fields.draft.change((data) => renameResource(data, guild, name));
  }
  const hint = "Tiles, cards and the market follow a new name.";
  return { ...fields.text("Resource", ["guilds", guild, "resource"]), held: `resource of ${guild}`, hint, set };
}

/** @type {Section} */
export const GUILDS = {
  title: "Guilds",
  keys: ["guilds"],
  preview: "guilds",
  hasEffects: true,
  labels: () => told.guilds.map(titled),
  entryAt: ([, guild]) => told.guilds.indexOf(guild),
  controls: (fields, n) => [
    fields.choice("Color", ["guilds", told.guilds[n], "color"], Object.keys(told.hues)),
    resourceField(fields, told.guilds[n]),
    heading("Its ring", "Disks start on space 1. A seal or a recruit here is this guild's own."),
    ...fields.spaces(["guilds", told.guilds[n], "ring"]),
  ],
};

/** @param {Fields} fields @param {string} label @param {import("./fields.js").Keys} keys @param {Control[]} more @returns {Control} */
function die(fields, label, keys, more) {
  const faces = [...told.blank.research_dice[0].keys()].map((n) => ({
    ...fields.text(String(n + 1), [...keys, n]),
    name: `${label}, face ${n + 1}`,
  }));
  return { key: label, label, kind: "caption", look: "die-field", parts: [...faces, ...more] };
}

/** @param {Fields} fields */
const diveDice = (fields) => [
  heading("", `List each face's icons, with spaces between them: ${told.icons.join(", ")}.`),
  ...Object.keys(told.depths).map((depth) => {
    const count = { ...fields.number("Dice", ["dive_dice", depth, "count"]), name: `${titled(depth)} dice in the box` };
    return die(fields, titled(depth), ["dive_dice", depth, "faces"], [count]);
  }),
];

/** @param {Fields} fields */
const researchDice = (fields) => [
  heading("", "Each face is a guild or wild, and then any coin or breakthrough."),
  ...[...fields.get(["research_dice"]).keys()].map((n) =>
    die(fields, `Die ${n + 1}`, ["research_dice", n], [fields.remover(`Die ${n + 1}`, ["research_dice"], n)]),
  ),
  fields.adder("Add a die", ["research_dice"], fields.get(["research_dice"]).at(-1) ?? told.blank.research_dice[0]),
];

/** @type {Section} */
export const DICE = {
  title: "Dice",
  keys: ["dive_dice", "research_dice"],
  preview: "dice",
  labels: () => ["Dive dice", "Research dice"],
  entryAt: ([key]) => DICE.keys.indexOf(key),
  controls: (fields, n) => [diveDice, researchDice][n](fields),
};
