/** The steps of an undo history. Each holds only what differs, so that many drafts fit in a browser's storage. */

/** @typedef {[number, number, string]} Step how much of a text stays at its start and its end, and what lies between */

/** @param {string} from @param {string} to @returns {Step} */
export function stepBetween(from, to) {
  const shorter = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shorter && from[start] === to[start]) start++;
  while (start + end < shorter && from.at(-1 - end) === to.at(-1 - end)) end++;
  return [start, end, to.slice(start, to.length - end)];
}

/** @param {string} from @param {Step} step */
export function afterStep(from, [start, end, between]) {
  return from.slice(0, start) + between + from.slice(from.length - end);
}
