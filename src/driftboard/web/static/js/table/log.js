/** The log, grouped by turn. A scene brings its latest lines, and the earlier ones are fetched on request. */

import { byId, el, on, patchChildren, svgEl } from "../dom.js";

/** @typedef {import("./session.js").LogLine} LogLine @typedef {import("./session.js").Scene} Scene */

/** @param {LogLine[]} lines @returns {LogLine[][]} each run of lines under one heading */
function byTurn(lines) {
  /** @type {LogLine[][]} */
  const turns = [];
  for (const line of lines) {
    const turn = turns.at(-1);
    if (turn?.[0].turn === line.turn) turn.push(line);
    else turns.push([line]);
  }
  return turns;
}

/** @param {LogLine[]} lines @param {Scene} scene @param {number} firstNew the number of the first line that is news */
function turnItem(lines, scene, firstNew) {
  const items = lines.map(({ number, step, seat, text }) => {
    const dot = svgEl("circle", { r: 1, fill: seat === null ? "none" : scene.seats[seat].color });
    const mark = svgEl("svg", { viewBox: "-1 -1 2 2", "aria-hidden": "true" }, dot);
    return el("li", { class: number >= firstNew && "new", "data-step": step }, mark, text);
  });
  return el("li", { class: "turn" }, el("h3", {}, lines[0].turn), el("ol", {}, items));
}

/** @param {import("./session.js").Session} session */
export function showLog(session) {
  /** @type {LogLine[]} in order, with none missing between them */
  let lines = [];
  let whole = false; // whether the reader has asked for the game from its start

  function draw() {
    const { scene } = session;
    const firstNew = (scene.log.at(-1)?.number ?? 0) - scene.news + 1;
    const turns = byTurn(lines).map((turn) => turnItem(turn, scene, firstNew));
    patchChildren(byId("log"), turns.reverse());
    byId("earlier").hidden = !lines[0]?.number;
  }

  /** @param {LogLine[]} earlier @param {LogLine[]} later @returns {LogLine[]} both, if they meet */
  function joined(earlier, later) {
    const kept = earlier.filter((line) => line.number < (later[0]?.number ?? 0));
    return kept.at(-1)?.number === later[0]?.number - 1 ? [...kept, ...later] : later;
  }

  async function fetchEarlier() {
    whole = true;
    const { log } = await session.call("GET", "/log");
    lines = joined(log, lines);
    draw();
  }

  on("earlier", "click", async () => {
    await fetchEarlier();
    byId("log").focus({ preventScroll: true }); // the button has gone
  });
  session.watchers.push((scene) => {
    lines = whole ? joined(lines, scene.log) : scene.log;
    draw();
  });
}
