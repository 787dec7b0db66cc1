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

/** The cause of a fault at or within a key. @param {Fault[]} faults @param {(string | number)[]} keys */
export function causeAt(faults, keys) {
  const wanted = keys.map((key) => String(typeof key === "number" ? key + 1 : key));
  const cause = faults.find(({ place }) => wanted.every((key, n) => place[n] === key))?.cause;
  return cause && `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}
