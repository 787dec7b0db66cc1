/** The forms of the tracks, of what a game starts with, and of the rule book's numbers. */

import { numbersOf, placed, ruleField, served, strayFields } from "/static/editor-kit.js";
import { heading } from "./fields.js";
import { resourcesOf } from "./guilds.js";
import { told } from "./served.js";

/**
 * @typedef {import("./sections.js").Section} Section
 * @typedef {import("./fields.js").Fields} Fields
 * @typedef {import("/static/editor-kit.js").Control} Control
 */

/** @param {Fields} fields @returns {Control[]} */
function sonar(fields) {
  const space = (/** @type {number} */ n) => [
    fields.effects(`Space ${n + 1}`, ["sonar", n, "reward"], [fields.remover(`Space ${n + 1}`, ["sonar"], n)]),
    { ...fields.text("A sonar icon counts as", ["sonar", n, "shows"]), name: `Space ${n + 1}: a sonar icon counts as` },
  ];
  return [
    ...[...fields.get(["sonar"]).keys()].flatMap(space),
    fields.adder("Add a space", ["sonar"], { reward: "", shows: "" }),
  ];
}

/** @param {Fields} fields */
const market = (fields) => [
  fields.numbers("Prices", ["market", "prices"], "From the bottom space up."),
  ...resourcesOf(fields.draft.data).map((name) => {
    const start = fields.number(`Starting space of ${name}`, ["market", "start", name]);
    const price = fields.get(["market", "prices", Number(start.value) - 1]);
    return { ...start, hint: price === undefined ? "" : `That is $${price}.` };
  }),
];

/** @param {Fields} fields */
const toxicity = (fields) => [
  { ...fields.number("Spaces of the tracker", ["toxicity", "spaces"]), hint: "With the first and the last." },
  fields.numbers("Penalties", ["toxicity", "penalties"], "The points under each space of the marker, such as 0, -2."),
];

/** @param {Fields} fields */
const outposts = (fields) => [
  fields.numbers("Sinkside outposts", ["outpost_prices", "sinkside"], "From the first to the last."),
  fields.numbers("Skyside towers", ["outpost_prices", "skyside"], "From the first to the last."),
];

/** @type {{ label: string, place: string[], controls: (fields: Fields) => Control[] }[]} */
const ENTRIES = [
  { label: "Market", place: ["market"], controls: market },
  { label: "Outpost prices", place: ["outpost_prices"], controls: outposts },
  { label: "Toxicity", place: ["toxicity"], controls: toxicity },
  { label: "Sonar", place: ["sonar"], controls: sonar },
  ...told.players.map((count) => ({
    label: `Survivors, ${count} players`,
    place: ["survivors", count],
    controls: (/** @type {Fields} */ fields) => fields.spaces(["survivors", count]),
  })),
];

/** @type {Section} */
export const TRACKS = {
  title: "Tracks",
  keys: ENTRIES.map(({ place }) => place[0]),
  hasEffects: true,
  labels: () => ENTRIES.map(({ label }) => label),
  entryAt: (at) => ENTRIES.findIndex(({ place }) => place.every((key, n) => key === (at[n] ?? key))),
  controls: (fields, n) => ENTRIES[n].controls(fields),
};

/** @type {Section} */
export const SET_UP = {
  title: "Set-up",
  keys: ["name", "rules_version", "bots", "starting_currency", "skiff_sale", "sea"],
  controls: (fields) => [
    { ...fields.text("Name of the box", ["name"]), look: "long" },
    {
      ...fields.choice("Rules version", ["rules_version"], Object.keys(served.numbers).map(Number)),
      value: fields.get(["rules_version"]) ?? 1,
    },
    {
      ...fields.choice("Bots play as on", ["bots"], told.bots),
      value: fields.get(["bots"]) ?? told.bots[0],
      hint: "The house set that they were tuned and trained on.",
    },
    fields.numbers("Starting currency", ["starting_currency"], "For each of five seats."),
    fields.numbers(
      "A skiff's sale",
      ["skiff_sale"],
      "One price, or one for the first player to turn, the second, and so on.",
    ),
    heading("The sea", "Starting places are on the hub's edge, clockwise from 0 in the north."),
    fields.number("Hexes from the middle to the hub's edge", ["sea", "hub_radius"]),
    fields.number("Hexes from the middle to the rim", ["sea", "radius"]),
    ...told.players.map((count) => fields.numbers(`Starting places for ${count} players`, ["sea", "starts", count])),
  ],
};

/** @type {Section} */
export const RULES = {
  title: "Rules",
  keys: ["box"],
  controls({ draft, faults }) {
    const settings = numbersOf(draft.data);
    const causes = placed(faults.map(({ text }) => text).join("; "), settings);
    const fields = settings.map((setting) => ({
      ...ruleField(draft, setting, causes.get(setting)),
      label: setting.name,
    }));
    return [
      heading("", "The rule book's numbers. A printed box needs no change here."),
      ...strayFields(draft),
      ...fields,
    ];
  },
};
