/** A decision's grade, in signs and words. */

import { el } from "../dom.js";

/**
 * @typedef {keyof typeof GRADES} Grade
 * @typedef {object} Graded
 * @property {number} step after which it was made
 * @property {number} seat
 * @property {Grade} grade
 * @property {number} loss in winning chances
 * @property {number | null} points that were given up, if the game was decided
 * @property {string} [turn] its heading in the log
 */

export const GRADES = {
  best: { sign: "!", one: "Best", many: "best" },
  good: { sign: "✓", one: "Good", many: "good" },
  inaccuracy: { sign: "?!", one: "Inaccuracy", many: "inaccuracies" },
  mistake: { sign: "?", one: "Mistake", many: "mistakes" },
  blunder: { sign: "??", one: "Blunder", many: "blunders" },
};

/** @param {Grade} grade */
export const badge = (grade) => el("span", { class: `grade ${grade}`, "aria-hidden": "true" }, GRADES[grade].sign);

/** As in "Mistake: 9% of a win". @param {Graded} decision */
export function verdict({ grade, loss, points }) {
  if (grade === "best") return GRADES.best.one;
  const lead = Number(points?.toFixed(points < 3 ? 1 : 0));
  const cost = points === null ? `${Math.round(loss * 100)}% of a win` : `about ${lead} point${lead === 1 ? "" : "s"}`;
  return `${GRADES[grade].one}: gave up ${cost}`;
}
