/** The fields of the rules that are lists: the rounds of an action, and the steps of income reduction. */

import { action, controlFor, pathOf, ruleField, signed } from "/static/editor-kit.js";

/**
 * @typedef {import("/static/editor-kit.js").Draft} Draft
 * @typedef {import("/static/editor-kit.js").Control} Control
 * @typedef {import("./served.js").Setting} Setting
 * @typedef {(value?: any, gesture?: object) => unknown} Put
 */

const [ALWAYS, NEVER, SOMETIMES] = ["in every round", "never", "in some rounds"];

/** An action. Its rounds stay as they are typed, and the server reads them. @param {Setting} setting @param {any} value @param {Put} set @returns {Control} */
function offering({ keys, title, name, usual }, value, set) {
  const choiceOf = (/** @type {unknown} */ given) => (given === true ? ALWAYS : given === false ? NEVER : SOMETIMES);
  const typed = Array.isArray(value) ? value.join(", ") : value;
  /** @type {Control} */
  const rounds = { key: "rounds", label: "", name: `${name}: Rounds`, kind: "text", value: typed, set };
  const isTimed = choiceOf(value) === SOMETIMES;
  return {
    key: pathOf(keys),
    label: title,
    kind: [ALWAYS, NEVER, SOMETIMES],
    value: choiceOf(value),
    set: (choice) => set(choice === SOMETIMES ? [1] : choice === ALWAYS),
    hint: `Usually ${choiceOf(usual)}.${isTimed ? " Write rounds like 1,\u00a04-6." : ""}`,
    parts: isTimed ? [rounds] : [],
  };
}

/** A list of rows of numbers. @param {Setting} setting @param {any} value @param {Put} set @returns {Control} */
function steps({ keys, title, entry, usual, usual_words }, value, set) {
  /** @type {any[][]} */
  const rows = [value].flat().map((row) => entry.map((_, n) => row?.[n] ?? ""));
  /** @param {any[]} row @param {number} n @returns {Control} */
  function line(row, n) {
    const cells = entry.map((part, place) => {
      /** @type {Put} */
      const change = (number, gesture) =>
        set(Object.assign([...rows], { [n]: Object.assign([...row], { [place]: number ?? "" }) }), gesture);
      return { ...controlFor(part, row[place], change), name: `Step ${n + 1}: ${part.title}` };
    });
    const remove = signed("✕", `Remove step ${n + 1}`, () => set(rows.filter((other) => other !== row)));
    return { key: String(n), label: "", kind: "caption", look: "step", parts: [...cells, remove] };
  }
  // A new step goes on as the last two did.
  const [before, last] = [rows.at(-2) ?? entry.map(() => 0), rows.at(-1)];
  const next = last?.map((number, n) => 2 * number - before[n] || 0) ?? usual[0] ?? before;
  const parts = [...rows.map(line), action("Add a step", () => set([...rows, next]))];
  return {
    key: pathOf(keys),
    label: title,
    kind: "caption",
    hint: `Income falls by the highest step that it has reached. Usually ${usual_words}.`,
    look: "steps",
    parts,
  };
}

/** @param {Draft} draft @param {Setting} setting @param {string} [fault] that the server has found */
export function steamRuleField(draft, setting, fault) {
  const isListed = setting.keys[0] === "box" && setting.types.includes("array");
  return ruleField(draft, setting, fault, !isListed ? undefined : setting.entry.length ? steps : offering);
}
