/** Ferries and city links: the links that are printed on a board of hexes. */

import { signed, svgEl } from "/static/editor-kit.js";
import { entryOf, keyField, putTables, tablesIn } from "./fields.js";

/** @typedef {import("./formats.js").MapData} MapData @typedef {Record<string, any>} Link */

/** @type {Record<string, { title: string, firstPrice: number, dashes?: string }>} by their key in a file */
export const LINKS = {
  ferry: { title: "Ferry", firstPrice: 6, dashes: "9 6" },
  city_link: { title: "City link", firstPrice: 2 },
};

/** @param {Link} link @returns {string[]} */
const endsOf = ({ between }) => [between ?? []].flat().map((end) => String(end).toUpperCase());

/** @param {MapData} map */
const linksOf = (map) => Object.keys(LINKS).flatMap((key) => tablesIn(map, key).map((link) => ({ key, link })));

/** @param {string} key @param {Link} link */
const titleOf = (key, link) => `${LINKS[key].title} ${endsOf(link).join("–")}`;

/**
 * @param {MapData} map @param {(ends: string[], link: Link) => boolean} goes
 * @returns {string[]} those that went, in words
 */
export function dropLinks(map, goes) {
  const dropped = linksOf(map).filter(({ link }) => goes(endsOf(link), link));
  for (const { key, link } of dropped) {
    const others = tablesIn(map, key).filter((one) => one !== link);
    putTables(map, key, others);
  }
  return dropped.map(({ key, link }) => `the ${LINKS[key].title.toLowerCase()} ${endsOf(link).join("–")}`);
}

/** Join two stops, in place of any link that they have. The same link again removes it. @param {MapData} map @param {string} key @param {string[]} between */
export function toggleLink(map, key, between) {
  const isIt = (/** @type {string[]} */ ends) => between.every((end) => ends.includes(end));
  const had = tablesIn(map, key).some((link) => isIt(endsOf(link)));
  const cost = tablesIn(map, key).at(-1)?.cost ?? LINKS[key].firstPrice;
  dropLinks(map, isIt);
  if (!had) putTables(map, key, [...tablesIn(map, key), { between, cost }]);
}

/** @param {MapData} map @param {string} from @param {string} to */
export function moveEnds(map, from, to) {
  for (const { link } of linksOf(map)) link.between = endsOf(link).map((end) => (end === from ? to : end));
}

/**
 * A line for each link, with its price.
 * @param {import("/static/editor-kit.js").Draft} draft @param {string} [stop] only those that end on this hex
 * @returns {import("/static/editor-kit.js").Control[]}
 */
export function linkFields(draft, stop) {
  const shown = linksOf(draft.data).filter(({ link }) => !stop || endsOf(link).includes(stop));
  return shown.map(({ key, link }, n) => {
    const title = titleOf(key, link);
    const remove = () => draft.change((map) => dropLinks(map, (_, other) => other === link));
    const price = keyField(draft, link, entryOf(draft.data, key).cost);
    return { ...price, key: `${title} ${n}`, label: `${title}, $`, parts: [signed("✕", `Remove ${title}`, remove)] };
  });
}

/**
 * @param {MapData} map @param {(hex: string) => import("./formats.js").Point} centerOf
 * @param {number} inset how far from its stops' centers a line ends
 */
export function drawLinks(map, centerOf, inset) {
  return linksOf(map).flatMap(({ key, link }) => {
    const [a, b] = endsOf(link).map(centerOf);
    const length = a && b && Math.hypot(b.x - a.x, b.y - a.y);
    if (!length) return [];
    const [dx, dy] = [((b.x - a.x) * inset) / length, ((b.y - a.y) * inset) / length];
    const line = { x1: a.x + dx, y1: a.y + dy, x2: b.x - dx, y2: b.y - dy, "stroke-linecap": "round" };
    const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
    return svgEl(
      "g",
      { "data-link": titleOf(key, link) },
      svgEl("line", { ...line, stroke: "#fff", "stroke-width": 8 }),
      svgEl("line", { ...line, stroke: "#1d2733", "stroke-width": 3.5, "stroke-dasharray": LINKS[key].dashes }),
      svgEl("circle", { cx: x, cy: y, r: 12, fill: "#fff", stroke: "#1d2733", "stroke-width": 2 }),
      svgEl("text", { x, y, "font-size": 11, fill: "#1d2733" }, `$${link.cost ?? "?"}`),
    );
  });
}
