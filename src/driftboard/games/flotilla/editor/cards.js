/** The forms of crew cards, artifacts and objectives. */

import { isTable, signed } from "/static/editor-kit.js";
import { heading } from "./fields.js";
import { SIDES, titled, told } from "./served.js";

/**
 * @typedef {import("./sections.js").Section} Section
 * @typedef {import("./fields.js").Fields} Fields
 * @typedef {import("/static/editor-kit.js").Control} Control
 */

const DECKS = { all: "every guild", none: "no guild" };
const TIERS = { 0: "starter", 1: "1", 2: "2" };

/** @param {string} stem @param {unknown[]} taken */
function newName(stem, taken) {
  let number = taken.length + 1;
  while (taken.includes(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** @param {{ name?: unknown }[]} entries */
const namesOf = (entries) => entries.map(({ name }) => String(name ?? ""));

/** @type {Section} */
export const CREW = {
  title: "Crew",
  keys: ["crew"],
  noun: "card",
  preview: "crew",
  hasEffects: true,
  labels: (data) => namesOf(data.crew),
  fresh: ({ crew }, last) => ({
    name: newName("Card", namesOf(crew)),
    guild: last?.tier ? last.guild : told.guilds[0],
    tier: last?.tier || 1,
    sinkside: { sail: 0, effects: "" },
    skyside: { income: 0, effects: "" },
  }),
  controls: (fields, n) => [
    fields.text("Name", ["crew", n, "name"]),
    fields.choice("Guild", ["crew", n, "guild"], told.decks, DECKS),
    fields.choice("Tier", ["crew", n, "tier"], [0, 1, 2], TIERS),
    fields.number("Sail", ["crew", n, "sinkside", "sail"]),
    fields.effects("Sinkside effects", ["crew", n, "sinkside", "effects"]),
    fields.number("Income", ["crew", n, "skyside", "income"]),
    fields.effects("Skyside effects", ["crew", n, "skyside", "effects"]),
  ],
};

/** @type {Section} */
export const ARTIFACTS = {
  title: "Artifacts",
  keys: ["artifact"],
  noun: "artifact",
  preview: "artifact",
  hasEffects: true,
  labels: (data) => namesOf(data.artifact),
  fresh: ({ artifact }, last) => ({
    name: newName("Artifact", namesOf(artifact)),
    guild: last?.guild ?? told.guilds[0],
    discovery: "",
    bonus: "",
  }),
  controls: (fields, n) => [
    fields.text("Name", ["artifact", n, "name"]),
    fields.choice("Guild", ["artifact", n, "guild"], told.guilds),
    fields.effects("For its finder", ["artifact", n, "discovery"]),
    fields.effects("Research bonus", ["artifact", n, "bonus"]),
  ],
};

/** @param {Fields} fields @param {import("./fields.js").Keys} face @returns {Control[]} */
function needFields(fields, face) {
  const keys = [...face, "needs"];
  const needs = Object.keys(isTable(fields.get(keys)) ? fields.get(keys) : {});
  const least = (/** @type {string} */ need) => ({
    ...fields.field(`Needs so many: ${need}`, [...keys, need], "number", Number),
    parts: [signed("✕", `Do not ask for ${need}`, () => fields.put([...keys, need], undefined))],
  });
  /** @type {Control} */
  const more = {
    key: keys.join("."),
    label: "Its taker also needs",
    kind: ["", ...Object.keys(told.holdings).filter((need) => !needs.includes(need))],
    words: { "": "nothing" },
    set: (need) => fields.put([...keys, need], 1),
  };
  return [...needs.map(least), more];
}

/** @param {Fields} fields @param {number} n @param {string} side @returns {Control[]} */
function objectiveFace(fields, n, side) {
  const face = ["objective", n, side];
  const controls = [
    fields.text("Name", [...face, "name"]),
    fields.numbers("Points of its tiles", [...face, "values"]),
    fields.choice("Scored for each", [...face, "per"], ["", ...Object.keys(told.holdings)], {
      "": "just once",
      ...told.holdings,
    }),
    ...needFields(fields, face),
  ];
  return [
    heading(titled(side)),
    ...controls.map((control) => ({ ...control, name: `${titled(side)}: ${control.label}` })),
  ];
}

/** @type {Section} */
export const OBJECTIVES = {
  title: "Objectives",
  keys: ["objective"],
  noun: "set",
  preview: "objective",
  labels: (data) => data.objective.map((/** @type {any} */ set) => namesOf(SIDES.map((side) => set[side])).join(" / ")),
  fresh({ objective }) {
    const face = (/** @type {string} */ side, /** @type {string} */ stem) => ({
      name: newName(stem, namesOf(objective.map((/** @type {any} */ set) => set[side]))),
      values: [1, 1, 1],
    });
    return { sinkside: face("sinkside", "Outpost"), skyside: face("skyside", "Tower") };
  },
  controls: (fields, n) => SIDES.flatMap((side) => objectiveFace(fields, n, side)),
};
