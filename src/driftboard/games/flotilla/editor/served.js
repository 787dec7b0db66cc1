/** What the server says of component files. */

import { served } from "/static/editor-kit.js";

/**
 * @typedef {Record<string, [string, string]>} Paints by name, a color and the ink that shows on it
 * @typedef {object} Told
 * @property {import("/static/editor-kit.js").Data} blank
 * @property {string[]} guilds
 * @property {string[]} decks what a crew card's guild may be
 * @property {string[]} bots
 * @property {string[]} players
 * @property {string[]} edges clockwise from the north
 * @property {string[]} corners each follows the edge of its number
 * @property {string[]} icons of dive dice
 * @property {Record<string, string>} holdings what an objective may count, each in words
 * @property {string[]} phrases an example of each effect
 * @property {string[]} guide to the effects
 * @property {Record<string, Record<string, string>>} columns by list, an example under each heading
 * @property {Paints} hues
 * @property {Paints} depths
 * @property {Paints} wedges
 * @property {string} harbor
 */

/** @type {Told} */
export const told = served;

export const SIDES = ["sinkside", "skyside"];

/** @param {string} word */
export const titled = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {unknown} text */
export const wordsIn = (text) => /** @type {string[]} */ (String(text ?? "").match(/[^\s,]+/g) ?? []);
