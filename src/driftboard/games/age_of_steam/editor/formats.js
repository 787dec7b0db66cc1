/** The kinds of board, and how a draft of each is edited. */

import { GAME } from "./draft.js";
import { blankHexes, drawsAsHexes, hexFormat } from "./hexes.js";
import { blankOrbits, drawsAsOrbits, orbitFormat } from "./orbits.js";
import { games, settingOf } from "./served.js";

export const editions = games.editions.filter((one) => one.game === GAME);

/** @param {string} rules */
const playerCounts = (rules) => [...(editions.find((one) => one.edition === rules)?.players ?? [])];

/** @param {import("./draft.js").MapData} map */
export const isInSpace = (map) => Boolean(settingOf(map, "orbit"));

/** Another package's map may be of a kind that only its text shows. @param {string} rules */
export const hasTools = (rules) => isInSpace({ rules }) || Boolean(settingOf({ rules }, "grid"));

/** @param {string} rules */
export const blank = (rules) => (isInSpace({ rules }) ? blankOrbits : blankHexes)(rules, playerCounts(rules));

/** Whether a file's keys can be drawn. Any other file is mended as text. @param {Record<string, any> | null} [map] */
export function isDrawable(map) {
  if (!map || !playerCounts(map.rules).length || !Array.isArray(map.players)) return false;
  return isInSpace(map) ? drawsAsOrbits(map) : drawsAsHexes(map);
}

/** @type {import("./draft.js").Format} */
const TEXT = {
  tools: [],
  frame: () => [0, 0, 100, 100],
  draw: () => [],
  use() {},
  properties: () => [],
  inspector: () => [],
};

/** @param {import("./draft.js").Draft} draft @param {import("./draft.js").Hand} hand */
export function formatOf(draft, hand) {
  return draft.isText ? TEXT : isInSpace(draft.map) ? orbitFormat(draft) : hexFormat(draft, hand);
}
