/** Which directions this browser has carried out at a table. What the game no longer has must be taken back. */

import { preference } from "../keyring.js";
import { parsed } from "../storage.js";

const KEY = "copied";
const MOST_TABLES = 5;
const MOST_KEPT = 600; // directions of one table, or as many as a scene has

/**
 * @typedef {object} Direction
 * @property {string} id stands for its step and its words
 * @property {number} number its place among all of the game's
 * @property {number} step
 * @property {"copy" | "chore" | "held" | "undone"} kind all but the last as in web/copying.py
 * @property {string} heading
 * @property {string} lead what it shares with its neighbors in one sentence
 * @property {string} text
 * @property {string} picture
 * @property {string} marks
 * @typedef {Pick<Direction, "id" | "step" | "lead" | "text">} Done
 */

/** @returns {[string, Done[]][]} by table, the latest last */
function tables() {
  const kept = parsed(preference(KEY) || null);
  return Array.isArray(kept) ? kept : [];
}

/** @param {string} table */
const doneAt = (table) => tables().find(([id]) => id === table)?.[1] ?? [];

/**
 * What is to be taken back, the latest first, and then what is still to do.
 * @param {string} table @param {Direction[]} directions those of a scene @returns {Direction[]}
 */
export function outstanding(table, directions) {
  const done = doneAt(table);
  const [doneIds, currentIds] = [done, directions].map((list) => new Set(list.map(({ id }) => id)));
  const firstSent = directions[0]?.number ? directions[0].step : -Infinity;
  const plain = { number: 0, heading: "Take these back", picture: "", marks: "" };
  const undone = done
    .filter(({ id, step }) => step >= firstSent && !currentIds.has(id))
    .reverse()
    .map((gone) => /** @type {Direction} */ ({ ...gone, ...plain, kind: "undone" }));
  return [...undone, ...directions.filter(({ id }) => !doneIds.has(id))];
}

/** @param {string} table @param {Done[]} done @param {number} least how many must be kept */
function keep(table, done, least) {
  const others = tables().filter(([id]) => id !== table);
  const kept = done.map(({ id, step, lead, text }) => ({ id, step, lead, text })).slice(-Math.max(MOST_KEPT, least));
  preference(KEY, JSON.stringify([...others, [table, kept]].slice(-MOST_TABLES)));
}

/** @param {string} table @param {Direction[]} finished @param {number} sent how many directions the scene has */
export function finish(table, finished, sent) {
  const ids = new Set(finished.map(({ id }) => id));
  const added = finished.filter(({ kind }) => kind !== "undone");
  keep(table, [...doneAt(table).filter(({ id }) => !ids.has(id)), ...added], sent);
}

/** The directions that were done last and share a heading. @param {string} table @param {Direction[]} directions */
export function lastDone(table, directions) {
  const doneIds = new Set(doneAt(table).map(({ id }) => id));
  const done = directions.filter(({ id }) => doneIds.has(id));
  return done.slice(done.findLastIndex(({ heading }) => heading !== done.at(-1)?.heading) + 1);
}
