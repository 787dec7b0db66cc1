/** The kinds of component, and where in them a place of the file lies. */

import { ARTIFACTS, CREW, OBJECTIVES } from "./cards.js";
import { DICE, GUILDS } from "./guilds.js";
import { TILES } from "./tiles.js";
import { RULES, SET_UP, TRACKS } from "./tracks.js";

/**
 * @typedef {import("/static/editor-kit.js").Data} Data
 * @typedef {object} Section
 * @property {string} title
 * @property {string[]} keys of the file
 * @property {(data: Data) => string[]} [labels] of its entries, if it has several
 * @property {(data: Data, entry: number) => Element[]} [picture] of an entry, in the list
 * @property {(place: string[]) => number} [entryAt] unless its entries are those of a list, by their numbers
 * @property {string} [noun] for an entry, if they can be added and removed
 * @property {(data: Data, last: any) => object} [fresh] a new entry
 * @property {string} [preview] the part that the server draws
 * @property {boolean} [hasEffects]
 * @property {(fields: import("./fields.js").Fields, entry: number) => import("/static/editor-kit.js").Control[]} controls
 */

export const SECTIONS = [GUILDS, CREW, TILES, ARTIFACTS, OBJECTIVES, DICE, TRACKS, SET_UP, RULES];

/** @param {string[]} place keys, and numbers from 1 @returns {{ section: Section, entry: number } | undefined} */
export function whereIs(place) {
  const section = SECTIONS.find(({ keys }) => keys.includes(place[0]));
  return section && { section, entry: Math.max(0, section.entryAt?.(place) ?? (Number(place[1]) - 1 || 0)) };
}

/** The first place where two files differ. @param {any} one @param {any} other @returns {string[]} */
export function firstDifference(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return [];
  const differs = (/** @type {string} */ key) => JSON.stringify(one[key]) !== JSON.stringify(other[key]);
  const keys = Object.keys({ ...one, ...other }).filter(differs);
  const key = keys.find((name) => name === "guilds") ?? keys.find((name) => name !== "house");
  if (key === undefined) return [];
  return [Array.isArray(one) ? String(Number(key) + 1) : key, ...firstDifference(one[key], other[key])];
}
