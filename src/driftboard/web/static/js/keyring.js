/** The links that this browser holds. Each table has an entry of its own, so tabs never overwrite each other. */

/**
 * @typedef {object} Keys
 * @property {Record<number, string>} seats the tokens of the seats that are played here
 * @property {Record<number, string>} invitations the tokens of friends' seats, which the host hands out
 * @property {string} [host]
 */

const PREFIX = "driftboard.table.";

/** @param {string} id @returns {Keys} */
export function keysOf(id) {
  return { seats: {}, invitations: {}, ...JSON.parse(localStorage.getItem(PREFIX + id) ?? "{}") };
}

/** @param {string} id @param {Keys} keys */
export function keep(id, keys) {
  localStorage.setItem(PREFIX + id, JSON.stringify(keys));
}

/** @param {string} id */
export function forget(id) {
  localStorage.removeItem(PREFIX + id);
}

export function knownTables() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

/** @param {string} name @param {string} [value] to set it */
export function preference(name, value) {
  if (value !== undefined) localStorage.setItem(`driftboard.${name}`, value);
  return localStorage.getItem(`driftboard.${name}`) ?? "";
}
