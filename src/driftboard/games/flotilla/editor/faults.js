/** Where in a file a finding lies. The server names places as in "crew 3 ('Pilot'), sinkside, effects". */

/** @typedef {{ place: string[], cause: string, text: string }} Fault its place is keys, and numbers from 1 */

const PLACED = /^([a-z_]+[\w ,]*(?:\((?:'.*?'|".*?")\)[\w ,]*)?): (.*)$/s;
const NEXT_FAULT = /; (?=[a-z_]+(?: \d+|, [\w ]+)(?: \(|[,:])|(?:name|crew|guilds|survivors|skiff_sale):)/;

/** @param {string} finding @returns {Fault[]} */
export function faultsIn(finding) {
  return finding.split(NEXT_FAULT).map((text) => {
    const [, place = "", cause = text] = PLACED.exec(text) ?? [];
    const keys = place.replace(/ \(['"].*['"]\)/s, "").match(/\w+/g) ?? [];
    return { place: keys.filter((key) => key !== "space" && key !== "item"), cause, text };
  });
}

/** The words by which a warning about a whole list or track names it. @type {[RegExp, string][]} */
const SUBJECTS = [
  [/^there \w+ \d+ (starter|survivor|tier) /, "crew"],
  [/^there \w+ \d+ ocean tile/, "tile"],
  [/^there \w+ \d+ artifact/, "artifact"],
  [/^there \w+ \d+ objective/, "objective"],
  [/^there \w+ \d+ (dive|research) di/, "dive_dice"],
  [/ outpost prices,/, "outpost_prices"],
  [/^skiff_sale /, "skiff_sale"],
  [/^box\./, "box"],
];

/**
 * A warning is a sentence, which names an entry or else its list.
 * @param {import("/static/editor-kit.js").Data} data @param {string} warning @returns {string[]}
 */
export function placeNamed(data, warning) {
  /** @type {Record<string, (entry: any) => boolean>} */
  const isNamed = {
    crew: ({ name }) => warning.includes(` face of ${name}, `),
    artifact: ({ name }) => warning.includes(` bonus of ${name}, `),
    objective: ({ sinkside, skyside }) =>
      [sinkside.name, skyside.name].some(
        (name) =>
          [`${name} needs `, `${name} scores `].some((start) => warning.startsWith(start)) ||
          warning.includes(` in ${name}, `),
      ),
  };
  for (const [key, test] of Object.entries(isNamed)) {
    const index = data[key].findIndex(test);
    if (index >= 0) return [key, String(index + 1)];
  }
  return SUBJECTS.filter(([words]) => words.test(warning)).map(([, key]) => key);
}

/** The cause of a fault at or within a key. @param {Fault[]} faults @param {(string | number)[]} keys */
export function causeAt(faults, keys) {
  const wanted = keys.map((key) => String(typeof key === "number" ? key + 1 : key));
  const cause = faults.find(({ place }) => wanted.every((key, n) => place[n] === key))?.cause;
  return cause && `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}
