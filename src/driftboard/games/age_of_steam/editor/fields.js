/** Form fields that edit the draft. The choices come from the map format's own schema. */

import { api, el, options } from "/static/editor-kit.js";

const city = (await api("GET", "/schemas/map")).$defs.City.properties;
/** @type {string[]} */
export const COLORS = city.color.enum;
/** @type {string[]} */
export const COLUMNS = city.column.anyOf[0].enum;

/** The first column that none of these stops uses, as keys for a new one. @param {Record<string, any>[]} stops */
export function freeColumn(stops) {
  const column = COLUMNS.find((name) => !stops.some((stop) => stop.column === name));
  return column ? { column } : {};
}

/**
 * @param {import("./draft.js").Draft} draft
 * @param {string} label
 * @param {Record<string, any>} owner part of the draft's map
 * @param {string} key which is left out of the file while it has no value
 * @param {"text" | "number" | "checkbox" | string[]} kind
 */
export function field(draft, label, owner, key, kind) {
  /** @param {{ target: HTMLInputElement }} event */
  const change = ({ target }) =>
    draft.change(() => {
      owner[key] =
        kind === "checkbox" ? target.checked : kind === "number" && target.value ? Number(target.value) : target.value;
      if (owner[key] === "" || owner[key] === false) delete owner[key];
    });
  const input = Array.isArray(kind)
    ? el(
        "select",
        { change },
        options(
          kind.map((choice) => [choice, choice || "none"]),
          owner[key] ?? "",
        ),
      )
    : el("input", { type: kind !== "text" && kind, value: owner[key], checked: owner[key] === true, change });
  return el("label", {}, label, input);
}
