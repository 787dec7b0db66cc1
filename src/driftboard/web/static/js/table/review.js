/** The review's panel: the course of the game, and each player's decisions with their grades. */

import { button, el, setMarkup } from "../dom.js";
import { once } from "../once.js";
import { GRADES, badge, verdict } from "./grades.js";

/**
 * @typedef {import("./grades.js").Graded} Graded
 * @typedef {import("./puzzles.js").Puzzles} Puzzles
 * @typedef {{ chart: string, judged: number, skipped: number, decisions?: Graded[], puzzles?: Graded[] }} Review
 */

/** @param {Graded[]} decisions */
function summary(decisions) {
  const counts = Object.entries(GRADES).map(([grade, { one, many }]) => {
    const alike = decisions.filter((decision) => decision.grade === grade);
    const name = alike.length === 1 ? one.toLowerCase() : many;
    return alike.length > 0 && el("li", {}, badge(alike[0].grade), ` ${alike.length} ${name}`);
  });
  return el("ul", { class: "summary" }, counts);
}

/** @param {Graded[]} decisions @param {Puzzles} puzzles */
function strip(decisions, puzzles) {
  const cells = decisions.map((decision) => {
    const name = [decision.turn, verdict(decision)].filter(Boolean).join(". ");
    const click = () => puzzles.explain(decision, decisions);
    const named = { "aria-label": name, title: name, "data-decision": decision.step };
    return el(
      "button",
      { type: "button", class: `grade ${decision.grade}`, click, ...named },
      GRADES[decision.grade].sign,
    );
  });
  return el("div", { class: "grades", role: "group", "aria-label": "Each decision, in order" }, cells);
}

/** @param {Graded[]} worst @param {Puzzles} puzzles */
function retrying(worst, puzzles) {
  if (!worst.length) return el("p", {}, "No decision stands out as costly.");
  const text = `Try the ${worst.length === 1 ? "costliest decision" : `${worst.length} costliest`} again`;
  const begin = once(() => puzzles.begin(worst));
  return button(text, begin, "primary");
}

/** @param {import("./session.js").Session} session @param {Review} review @param {Puzzles} puzzles */
export function reviewParts(session, { chart, judged, skipped, decisions = [], puzzles: worst = [] }, puzzles) {
  const isOwn = (/** @type {number} */ seat) => Number(session.seats.includes(seat));
  const seats = [...new Set(decisions.map(({ seat }) => seat))].sort((a, b) => isOwn(b) - isOwn(a) || a - b);
  const sections = seats.flatMap((seat) => {
    const [own, costliest] = [decisions, worst].map((all) => all.filter((decision) => decision.seat === seat));
    const whose = session.seats.length === 1 && isOwn(seat) ? "Your" : `${session.scene.seats[seat].name}'s`;
    return [el("h2", {}, `${whose} decisions`), summary(own), retrying(costliest, puzzles), strip(own, puzzles)];
  });
  const course = el("div");
  setMarkup(course, chart);
  const none = judged ? "No decision stands out as costly." : "Nobody chose a move at this table.";
  return [
    el("h2", {}, "Winning chances"),
    course,
    ...(sections.length || skipped ? sections : [el("p", {}, none)]),
    ...(skipped ? [el("p", {}, `There was no time to judge ${skipped} of the decisions.`)] : []),
  ];
}
