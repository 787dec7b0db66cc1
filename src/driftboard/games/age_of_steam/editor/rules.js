/** The editor's "Rules": the numbers of the box, by topic, and the keys that another package gives its map. */

import {
  byId,
  Form,
  inForce,
  isChanged,
  numbersOf,
  on,
  pathOf,
  placed,
  put,
  search,
  strayFields,
  strays,
} from "/static/editor-kit.js";
import { steamRuleField } from "./rule-fields.js";
import { kindOf, told } from "./served.js";

/**
 * @typedef {import("/static/editor-kit.js").Draft} Draft
 * @typedef {import("./formats.js").MapData} MapData
 * @typedef {import("/static/editor-kit.js").Control} Control
 * @typedef {import("./served.js").Setting} Setting
 */

const CHANGED = "Changed";
const OWN = "This map's own"; // whatever no other topic has
/** @type {Record<string, string[]>} each with its keys of the box */
const TOPICS = {
  Actions: ["actions"],
  Rounds: ["rounds"],
  "Goods growth": ["cubes_produced", "growth", "display_rows"],
  "The bag": ["cubes"],
  "New cities": ["new_cities"],
  "Start and shares": ["share_price", "start", "most"],
  "Tiles and engineer": ["tiles_in_a_turn", "engineer"],
  Expenses: ["expenses"],
  "Income reduction": ["income_reduction"],
  Delivery: ["delivery"],
  Scoring: ["points_per_dollar", "scoring"],
  "Strict rules": ["strict"],
  Costs: ["costs"],
  Stock: ["stock"],
};
/** @type {Record<string, string>} by the table that they explain */
const NOTES = {
  "box.stock.track": "A tile is named by the edges that its pieces join: n-s is a straight, and + adds a second piece.",
  "box.stock.town": "A tile is named by the edges that its pieces lead to.",
};
/** The keys that the board's own tools and fields reach. */
const BOARD_KEYS = ["standard", "pack-ice", "solar-system"].flatMap((rules) =>
  told.kinds[rules].keys.map(({ keys }) => keys[0]),
);

/** What does nothing on a map is left out, unless it has been changed. @param {MapData} map */
function topicsOf(map) {
  const { idle, keys: all } = kindOf(map);
  const applies = (/** @type {Setting} */ { keys: [, key, inner] }) =>
    key === "rounds" ? map.players.includes(Number(inner)) : !idle.includes(String(key));
  const numbers = numbersOf(map).filter((setting) => applies(setting) || isChanged(map, setting));
  const under = (/** @type {string} */ key) => numbers.filter(({ keys }) => keys[1] === key);
  const topics = Object.entries(TOPICS).map(([title, keys]) => ({ title, settings: keys.flatMap(under) }));
  const own = [
    ...all.filter(({ keys }) => !BOARD_KEYS.includes(keys[0])),
    ...numbers.filter((setting) => !topics.some(({ settings }) => settings.includes(setting))),
  ];
  return [{ title: OWN, settings: own }, ...topics].filter(({ settings }) => settings.length);
}

/** @param {Draft} draft @param {Setting[]} dice @returns {Control} */
function noGrowth(draft, dice) {
  const set = (/** @type {boolean} */ ticked) =>
    draft.change((map) => dice.forEach((setting) => put(map, setting, ticked ? 0 : undefined)));
  const value = dice.every((setting) => inForce(draft.data, setting) === 0);
  return { key: "no growth", label: "No growth at all", kind: "checkbox", look: "rule", value, set };
}

export class Rules {
  /** @param {() => void} render */
  constructor(render) {
    this.isOpen = false;
    this.topic = "";
    this.fault = "";
    this.render = render;
    /** @type {Set<Setting>} a rule stays among the changed ones while it is typed in or taken back */
    this.seenChanged = new Set();
    this.search = /** @type {HTMLInputElement} */ (byId("rule-search"));
    this.tabs = new Form(byId("tabs"));
    this.topics = new Form(byId("topics"));
    this.fields = new Form(byId("rule-fields"));
    on("rule-search", "input", render);
  }

  /** @param {boolean} isOpen */
  open(isOpen) {
    this.isOpen = isOpen;
    this.seenChanged.clear();
    this.render();
  }

  /** @param {string} topic */
  turnTo(topic) {
    [this.topic, this.search.value] = [topic, ""];
    this.open(true);
    byId("rule-fields").scrollTop = 0;
  }

  /** @param {Draft} draft */
  show(draft) {
    const isOpen = this.isOpen && !draft.isText;
    byId("rules").hidden = !isOpen;
    byId("rules").closest("main")?.classList.toggle("ruling", isOpen);
    if (draft.isText) return this.tabs.show([], draft);
    const topics = topicsOf(draft.data);
    const all = topics.flatMap(({ settings }) => settings);
    const changed = all.filter((setting) => isChanged(draft.data, setting));
    const causes = placed(this.fault, all);
    const hasStrays = strays(draft.data).length > 0;

    /** @param {string} title @param {Setting[]} settings @param {boolean} chosen @param {() => void} set @returns {Control} */
    function tab(title, settings, chosen, set, isFaulty = false) {
      const { length } = settings.filter((setting) => changed.includes(setting));
      const look = isFaulty || settings.some((setting) => causes.has(setting)) ? "faulty" : "";
      return { key: title, label: length ? `${title} (${length})` : title, kind: "button", value: chosen, look, set };
    }

    const board = tab("Board", [], !isOpen, () => this.open(false));
    this.tabs.show([board, tab("Rules", all, isOpen, () => this.open(true), hasStrays)], draft);
    if (!isOpen) return [this.topics, this.fields].forEach((form) => form.show([], draft));

    for (const setting of changed) this.seenChanged.add(setting);
    topics.push({ title: CHANGED, settings: all.filter((setting) => this.seenChanged.has(setting)) });
    const words = this.search.value.toLowerCase().match(/\S+/g);
    const topic = words ? null : (topics.find(({ title }) => title === this.topic) ?? topics[0]);
    const buttons = topics.map(({ title, settings }) =>
      tab(title, settings, title === topic?.title, () => this.turnTo(title), title === CHANGED && hasStrays),
    );
    this.topics.show(buttons, draft);
    const entries = topics.slice(0, -1).flatMap(({ title, settings }) =>
      settings.map((setting) => ({
        setting,
        name: `${title}: ${setting.name}`,
        path: pathOf(setting.keys),
        description: setting.about,
      })),
    );
    const answer = search(entries, this.search.value);
    const found = answer.found.map(({ setting }) => setting);
    const controls = [...strayFields(draft), ...this.laidOut(draft, topic?.settings ?? found, causes)];
    if (answer.areNearest && found.length)
      controls.unshift({
        key: "nearest",
        label: "No rule has those words. These come nearest.",
        kind: "caption",
        look: "heading",
      });
    const label = topic ? "This map has the usual rules." : "No rule of this map has those words.";
    this.fields.show(controls.length ? controls : [{ key: "none", label, kind: "caption" }], draft);
  }

  /** Fields under their headings. @param {Draft} draft @param {Setting[]} settings @param {Map<Setting, string>} causes */
  laidOut(draft, settings, causes) {
    /** @type {Map<string, Setting[]>} those without a heading come first */
    const sections = new Map([["", []]]);
    for (const setting of settings) sections.set(setting.heading, [...(sections.get(setting.heading) ?? []), setting]);
    const dice = numbersOf(draft.data).filter(({ keys }) => keys[1] === "growth");
    return [...sections].flatMap(([label, section]) => {
      const fields = section.map((setting) => steamRuleField(draft, setting, causes.get(setting)));
      if (dice.includes(section[0])) fields.unshift(noGrowth(draft, dice));
      const hint = label && NOTES[pathOf(section[0].keys.slice(0, -1))];
      /** @type {Control} */
      const heading = { key: `under ${label}`, label, hint, kind: "caption", look: "heading" };
      return label ? [heading, ...fields] : fields;
    });
  }
}
