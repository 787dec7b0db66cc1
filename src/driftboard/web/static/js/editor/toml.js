/** A draft as plain TOML, for when the server, which lays a file out better, cannot be asked. */

/** JSON's escapes are TOML's too, but TOML also wants one for DEL. @param {string} text */
const quoted = (text) => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

/** @param {Record<string, any>} table @returns {string[]} */
function pairs(table) {
  return Object.entries(table)
    .filter(([, value]) => value != null)
    .map(([key, value]) => `${/^[\w-]+$/.test(key) ? key : quoted(key)} = ${written(value)}`);
}

/** @param {any} value @returns {string} */
function written(value) {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (typeof value === "object") return `{ ${pairs(value).join(", ")} }`;
  return typeof value === "string" ? quoted(value) : String(value);
}

/** @param {import("./draft.js").Data} data */
export function plainToml(data) {
  return `${pairs(data).join("\n")}\n`;
}
