/** The log, grouped by turn. A scene brings its latest lines, and the whole log is fetched when more is needed. */

import { attempt, byId, el, on, patchChildren, svgEl } from "../dom.js";
import { rulesAddress } from "./facts.js";

/** @typedef {import("./session.js").LogLine} LogLine @typedef {import("./session.js").Scene} Scene */

const HEADING_ROOM = 30; // pixels of the log that a turn's heading may cover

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

/** @param {LogLine[]} earlier @param {LogLine[]} later @returns {LogLine[]} both, if they meet */
function joined(earlier, later) {
  const kept = earlier.filter((line) => line.number < (later[0]?.number ?? 0));
  return kept.at(-1)?.number === later[0]?.number - 1 ? [...kept, ...later] : later;
}

/** @param {Scene} scene @returns {number} of the last line that leads up to it */
const lastNumber = (scene) => scene.log.at(-1)?.number ?? 0;

/** @param {LogLine[]} lines @param {Scene} scene */
function turnItem(lines, scene) {
  const last = lastNumber(scene);
  const items = lines.map(({ number, step, seat, text, by_bot }) => {
    const dot = svgEl("circle", seat === null ? {} : { r: 0.9, fill: scene.seats[seat].color });
    const mark = svgEl("svg", { viewBox: "-1 -1 2 2", "aria-hidden": "true" }, dot);
    const isNew = number > last - scene.news && number <= last;
    return el("li", { class: isNew && "new", "data-step": step }, mark, by_bot ? `${text} (by a bot)` : text);
  });
  return el("li", { class: "turn" }, el("h3", {}, lines[0].turn), el("ol", {}, items));
}

/** What a log begins with at a table whose numbers are not the usual ones. @param {Scene} scene @param {string} id */
function openingItems(scene, id) {
  /** @param {string} words */
  const link = (words) => el("a", { href: rulesAddress(scene, id), target: "_blank" }, words);
  const own = el(
    "li",
    { class: "turn own" },
    `${scene.content_name || scene.title} has `,
    link("rules of its own"),
    ".",
  );
  const items = [...scene.changes, link("See them in the rules")].map((change) => el("li", {}, change));
  const changed = el("li", { class: "turn changed" }, el("h3", {}, "Changed numbers"), el("ul", {}, items));
  return [...(scene.has_own_numbers ? [own] : []), ...(scene.changes.length ? [changed] : [])];
}

/** Scroll the log, and not the page, until some of the marked lines are in view. @param {HTMLElement} log */
function revealMarked(log) {
  const frame = log.getBoundingClientRect();
  const marked = [...log.querySelectorAll(".new")].map((line) => line.getBoundingClientRect());
  if (!marked.length || marked.some((line) => line.top >= frame.top + HEADING_ROOM && line.bottom <= frame.bottom))
    return;
  log.scrollTop += marked[0].top - frame.top - Math.max(HEADING_ROOM, frame.height / 3);
}

/** @param {import("./session.js").Session} session */
export function showLog(session) {
  const log = byId("log");
  /** @type {LogLine[]} in order, with none missing between them */
  let lines = [];
  let whole = false; // whether the reader has wanted the game from its start
  let fetching = false;
  /** @type {{ version: number, acting: boolean, step: number | null } | null} */
  let before = null;

  function draw() {
    const { scene } = session;
    const played = lines.filter((line) => line.step <= (scene.stops.at(-1) ?? 0)); // an undo takes lines back
    const turns = byTurn(played).map((turn) => turnItem(turn, scene));
    if (!lines[0]?.number) turns.unshift(...openingItems(scene, session.id));
    patchChildren(log, turns.reverse());
    byId("earlier").hidden = !lines[0]?.number;
  }

  async function fetchWhole() {
    if (fetching) return;
    fetching = whole = true;
    try {
      const fetched = (await session.call("GET", "/log")).log;
      lines = session.step === null ? joined(fetched, lines) : fetched;
    } finally {
      fetching = false;
    }
    draw();
    if (session.step !== null) revealMarked(log);
  }

  // A closed sheet cannot be scrolled, so it catches up when it opens.
  let wasClosed = false;
  new ResizeObserver(() => {
    if (wasClosed && session.step === null) log.scrollTop = 0;
    else if (wasClosed) revealMarked(log);
    wasClosed = !log.clientHeight;
  }).observe(log);

  on("earlier", "click", async () => {
    await fetchWhole();
    log.focus({ preventScroll: true }); // the button has gone
  });
  session.watchers.push((scene) => {
    const { step } = session;
    if (step === null) lines = whole ? joined(lines, scene.log) : scene.log;
    draw();

    const moved = before?.acting && before.version !== scene.version;
    if (step === null && (moved || before?.step !== null)) log.scrollTop = 0; // its end, since it is laid out upward
    if (step !== null && step !== before?.step) revealMarked(log);
    before = { version: scene.version, acting: scene.acting, step };

    const lacking = step === null ? whole && lines[0]?.number > 0 : !lines.some((l) => l.number === lastNumber(scene));
    if (lacking) attempt(fetchWhole)();
  });
}
