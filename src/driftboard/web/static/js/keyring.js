/** The links that this browser holds. Each table has an entry of its own, so tabs never overwrite each other. */

import { discard, parsed, recall, store, storedKeys } from "./storage.js";

/**
 * @typedef {object} Keys
 * @property {Record<number, string>} seats the tokens of the seats that are played here
 * @property {Record<number, string>} invitations the tokens of friends' seats, which the host hands out
 * @property {string} [host]
 * @property {string} [invitation] by which an open seat can be claimed
 */

const PREFIX = "driftboard.table.";
const MOST_SENT = 500;

/** @param {string} id @returns {Keys} */
export function keysOf(id) {
  return { seats: {}, invitations: {}, ...parsed(recall(PREFIX + id)) };
}

/**
 * Keep a table's keys. If the browser keeps nothing, its address must: they follow the "#", which no server sees.
 * @param {string} id @param {Keys} keys
 * @returns {URLSearchParams} what the address must carry
 */
export function keep(id, keys) {
  const carried = new URLSearchParams();
  if (store(PREFIX + id, JSON.stringify(keys))) return carried;
  for (const token of Object.values(keys.seats)) carried.append("seat", token);
  for (const [seat, token] of Object.entries(keys.invitations)) carried.append("friend", `${seat}:${token}`);
  if (keys.host) carried.set("host", keys.host);
  return carried;
}

/** @param {string} id @param {URLSearchParams} carried */
export function tableAddress(id, carried) {
  return `/table/${id}${String(carried) && `#${carried}`}`;
}

/** Its keys, and whatever else is kept under its id. @param {string} id */
export function forget(id) {
  for (const key of [PREFIX + id, ...storedKeys().filter((key) => key.split(".").includes(id))]) discard(key);
}

export function knownTables() {
  return storedKeys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

/** The tokens of what is played or hosted here, by table. @returns {Record<string, string[]>} */
export function keptTables() {
  const tokens = (/** @type {Keys} */ { seats, host }) => [...Object.values(seats), ...(host ? [host] : [])];
  const ids = knownTables().filter((id) => /^[\w-]{1,32}$/.test(id));
  return Object.fromEntries(ids.slice(0, MOST_SENT).map((id) => [id, tokens(keysOf(id))]));
}

/** @param {string} name @param {string} [value] to set it */
export function preference(name, value) {
  if (value !== undefined) store(`driftboard.${name}`, value);
  return recall(`driftboard.${name}`) ?? "";
}
