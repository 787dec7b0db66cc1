/** What a new table's people agree on, besides the game and its options. */

import { el, options } from "./dom.js";
import { preference } from "./keyring.js";
import { clockChoices } from "./times.js";

/** @typedef {{ name: string, hints: boolean, pace: number, clock: number | null, chance: string }} Terms */

/** @type {[number, string][]} */
const PACES = [
  [1.6, "slow"],
  [0.9, "steady"],
  [0.3, "quick"],
  [0, "at once"],
];
/** @type {[string, string][]} */
const CHANCES = [
  ["server", "Driftboard rolls"],
  ["table", "We do, at a real table"],
];

/** Seconds before a bot's move is shown. */
export function pace() {
  return Number(preference("pace") || 0.9);
}

export class TermsForm {
  /** @param {Partial<Terms>} given by the record or the table that the new one goes on from */
  constructor(given) {
    const seconds = given.pace || pace();
    const paces = PACES.some(([known]) => known === seconds) ? [] : [[seconds, `after ${seconds} s`]];
    this.name = el("input", { value: given.name ?? "", placeholder: "optional" });
    this.clock = el("select", {}, options(clockChoices(given.clock ?? 0), given.clock ?? 0));
    this.chance = el("select", {}, options(CHANCES, given.chance));
    this.hints = el("input", { type: "checkbox", checked: given.hints });
    this.pace = el("select", {}, options([...PACES, .../** @type {[number, string][]} */ (paces)], seconds));
    this.pace.addEventListener("change", () => preference("pace", this.pace.value));
    const about = "You play on the cardboard, and enter each die and draw. Driftboard referees, and plays the bots.";
    const note = el("p", { class: "note", hidden: given.chance !== "table" }, about);
    this.chance.addEventListener("change", () => (note.hidden = this.chance.value !== "table"));
    this.major = [
      el("label", {}, "Table name", this.name),
      el("label", {}, "Clock", this.clock),
      el("label", {}, "Dice and draws", this.chance),
      note,
    ];
    this.minor = [el("label", {}, "Bots move", this.pace), el("label", {}, "Allow hints between people", this.hints)];
  }

  /** @returns {Terms} */
  chosen() {
    const { name, hints, pace, clock, chance } = this;
    return {
      name: name.value,
      hints: hints.checked,
      pace: Number(pace.value),
      clock: Number(clock.value) || null,
      chance: chance.value,
    };
  }
}
