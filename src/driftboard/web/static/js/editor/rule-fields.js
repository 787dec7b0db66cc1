/** The field of one number of the box, with its range, its usual value and a way back to that. */

import { inForce, isChanged, pathOf, put, putAt, strays, strayText } from "./box.js";
import { controlFor, rangeOf, signed } from "./controls.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./forms.js").Control} Control
 * @typedef {import("./served.js").Setting} Setting
 * @typedef {(value?: any, gesture?: object) => unknown} Put
 */

/** @param {Setting} setting @param {any} value @param {Put} set @returns {Control} */
function plain(setting, value, set) {
  const { usual, choices } = setting;
  const notes = [!choices.length && rangeOf(setting), usual !== null && `usually ${setting.usual_words}`];
  const hint = notes.filter(Boolean).join(", ");
  return { ...controlFor(setting, value, set), hint: hint && `${hint[0].toUpperCase()}${hint.slice(1)}.` };
}

/**
 * @param {Draft} draft @param {Setting} setting @param {string} [fault] that the server has found
 * @param {typeof plain} [make] a control of the game's own, with its own hint
 * @returns {Control}
 */
export function ruleField(draft, setting, fault, make = plain) {
  const { name, about } = setting;
  /** @type {Put} */
  const set = (value, gesture) => draft.change((data) => put(data, setting, value), gesture);
  const control = make(setting, inForce(draft.data, setting), set);
  const changed = isChanged(draft.data, setting);
  const back = changed ? [{ ...signed("↺", `Take back ${name}`, () => set()), look: "back" }] : [];
  return {
    ...control,
    name,
    hint: [control.hint, make === plain && about].filter(Boolean).join(" "),
    fault: control.fault || fault,
    look: `rule ${control.look ?? ""} ${changed ? "changed" : ""}`,
    parts: [...(control.parts ?? []), ...back],
  };
}

/** Each cause of a draft's fault, at the first setting that its path leads to. @param {string} fault @param {Setting[]} settings */
export function placed(fault, settings) {
  /** @type {Map<Setting, string>} */
  const causes = new Map();
  for (const part of fault.replace(/^with \d+ players: /, "").split("; ")) {
    const [, path, cause] = /^(\S+): (.+)/.exec(part) ?? [];
    const isAt = (/** @type {Setting} */ { keys }) =>
      `${pathOf(keys)}.`.startsWith(`${path}.`) || path?.startsWith(`${pathOf(keys)}.`);
    const setting = settings.find(isAt);
    if (setting && !causes.has(setting)) causes.set(setting, `${cause[0].toUpperCase()}${cause.slice(1)}.`);
  }
  return causes;
}

/** @param {Draft} draft @returns {Control[]} */
export function strayFields(draft) {
  return strays(draft.data).map((keys) => {
    const label = strayText(draft.data, keys);
    const parts = [signed("✕", `Remove ${keys.join(".")}`, () => draft.change((data) => putAt(data, keys)))];
    return { key: label, label, kind: "caption", look: "rule", fault: "The box has no place for this.", parts };
  });
}
