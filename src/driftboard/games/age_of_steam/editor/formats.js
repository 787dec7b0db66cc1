/** The kinds of board, and how a draft of each is edited. */

import { GAME, games, shipped } from "/static/editor-kit.js";
import { blankHexes, drawsAsHexes, hexFormat } from "./hexes.js";
import { blankOrbits, drawsAsOrbits, orbitFormat } from "./orbits.js";
import { settingOf, told } from "./served.js";

/**
 * @typedef {import("/static/editor-kit.js").Data} MapData
 * @typedef {{ x: number, y: number }} Point
 * @typedef {import("/static/editor-kit.js").Control} Control
 * @typedef {{ tool: string, take: (tool: string) => void }} Hand the tool in use, and a way to take another
 * @typedef {object} Format how one kind of board is drawn and edited
 * @property {[string, string, string][]} tools each one's key, label and help
 * @property {Map<string, { name: string, paint: string }>} [palette] by mark, the terrains to paint with
 * @property {() => void} [addToPalette]
 * @property {() => number[]} frame
 * @property {() => Element[]} draw
 * @property {(tool: string, at: Point, stroke: object, dragging: boolean) => void} use
 * @property {() => Control[]} properties
 * @property {() => Control[]} inspector
 */

const editions = games.editions.filter((one) => one.game === GAME);

/** @param {string} rules */
const playerCounts = (rules) => [...(editions.find((one) => one.edition === rules)?.players ?? [])];

/** @param {MapData} map */
export const isInSpace = (map) => Boolean(settingOf(map, "orbit"));

/** Another package's map may be of a kind that only its text shows. @param {string} rules */
const hasTools = (rules) => isInSpace({ rules }) || Boolean(settingOf({ rules }, "grid"));

/** @param {string} rules */
export const blank = (rules) => (isInSpace({ rules }) ? blankOrbits : blankHexes)(rules, playerCounts(rules));

/** Whether a file's keys can be drawn. Any other file is mended as text. @param {Record<string, any> | null} [map] */
function isDrawable(map) {
  if (!map || !playerCounts(map.rules).length || !Array.isArray(map.players)) return false;
  return isInSpace(map) ? drawsAsOrbits(map) : drawsAsHexes(map);
}

export const MAPS = { noun: "Age of Steam map", drawn: "the board", isDrawable };

/** What a new draft can start from. */
export function starts() {
  const bare = (/** @type {string} */ title) => title.replace(/^The /, "");
  const house = [
    ...editions.map(({ edition, title }) => [edition, title]),
    ...editions.flatMap(({ edition }) => Object.entries(told.kinds[edition].boards)),
  ];
  return [
    ...editions
      .filter(({ edition }) => hasTools(edition))
      .map(({ edition, title }) => ({
        key: `blank ${edition}`,
        title: `A blank ${bare(title)} board`,
        content: () => blank(edition),
      })),
    ...house.map(([key, title]) => ({
      key: `house ${key}`,
      title: `The ${bare(title)} house board`,
      content: () => shipped(key, MAPS),
    })),
  ];
}

/** @type {Format} */
const TEXT = {
  tools: [],
  frame: () => [0, 0, 100, 100],
  draw: () => [],
  use() {},
  properties: () => [],
  inspector: () => [],
};

/** @param {import("/static/editor-kit.js").Draft} draft @param {Hand} hand */
export function formatOf(draft, hand) {
  return draft.isText ? TEXT : isInSpace(draft.data) ? orbitFormat(draft) : hexFormat(draft, hand);
}
