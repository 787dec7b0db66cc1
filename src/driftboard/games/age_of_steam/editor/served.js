/** What the server says of maps. */

import { served } from "/static/editor-kit.js";

/**
 * @typedef {import("/static/editor-kit.js").Setting} Setting
 * @typedef {object} Kind what a map's `rules` bring
 * @property {Setting[]} keys of its files
 * @property {string[]} idle keys of the box that it never reads
 * @property {Record<string, string>} boards the titles of further boards that ship with it
 * @typedef {object} Told
 * @property {number[]} players
 * @property {string[]} marks which a terrain may have
 * @property {Record<string, number>} cost_columns by mark, which entry of the box's costs a terrain starts from
 * @property {Record<string, Kind>} kinds
 * @property {Record<string, Setting[]>} numbers by rules version
 */

/** @type {Told} */
export const told = served;

/** A draft may outlast its map's package. @param {import("./formats.js").MapData} map */
export const kindOf = (map) => told.kinds[map.rules] ?? told.kinds["orbit" in map ? "solar-system" : "standard"];

/** What a map's files may have under a key, if anything. @param {import("./formats.js").MapData} map @param {string} key */
export const settingOf = (map, key) => kindOf(map).keys.find(({ keys }) => keys[0] === key);
