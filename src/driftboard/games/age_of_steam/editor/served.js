/** What the editor needs from the server before it can begin. */

import { api, insist, library, toast } from "/static/editor-kit.js";
import { GAME } from "./draft.js";

/**
 * @typedef {object} Setting a key of a map file, or a number of the box
 * @property {(string | number)[]} keys which lead to it
 * @property {string} name in full, which is its `heading` and its `title`
 * @property {string} heading
 * @property {string} title
 * @property {string} about
 * @property {any} usual
 * @property {string} usual_words
 * @property {Record<string, string>} words for those choices that do not speak for themselves
 * @property {string[]} types as JSON Schema names them
 * @property {any[]} choices
 * @property {number | null} low
 * @property {number | null} high
 * @property {Setting[]} entry what each entry holds, if it is a list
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

/** @returns {Promise<[Awaited<ReturnType<typeof library>>, Told]>} */
const ask = () => Promise.all([library(), api("GET", `/editors/${GAME}`)]);

export const [games, told] = /** @type {Awaited<ReturnType<typeof ask>>} */ (await insist(ask, toast, () => true));

/** A draft may outlast its map's package. @param {import("./draft.js").MapData} map */
export const kindOf = (map) => told.kinds[map.rules] ?? told.kinds["orbit" in map ? "solar-system" : "standard"];

/** What a map's files may have under a key, if anything. @param {import("./draft.js").MapData} map @param {string} key */
export const settingOf = (map, key) => kindOf(map).keys.find(({ keys }) => keys[0] === key);
