/**
 * Directions for the cardboard. They take the dock's place, a turn at a time, until they are done.
 * A short chore is only a note above the prompt, which the next move from here puts away.
 */

import { button, byId, el, setMarkup, svgEl } from "../dom.js";
import { ignoreRepeat } from "../once.js";
import { camera } from "./board.js";
import { finish, lastDone, outstanding } from "./real-done.js";

/** @typedef {import("./real-done.js").Direction} Direction */

const LONGEST_NOTE = 130; // letters
const READING = 800; // milliseconds for which "Done" waits after more has joined a page
const SURROUNDINGS = 90; // units of the drawing, shown around the marks

/**
 * Directions in a row that belong together.
 * @param {Direction[]} directions @param {(first: Direction, next: Direction) => boolean} isWith
 */
function runs(directions, isWith) {
  /** @type {Direction[][]} */
  const found = [];
  for (const direction of directions) {
    const run = found.at(-1);
    if (run && isWith(run[0], direction)) run.push(direction);
    else found.push([direction]);
  }
  return found;
}

/** @param {Direction[]} directions */
const turnsOf = (directions) => runs(directions, (first, next) => first.heading === next.heading);

/** @param {Direction[]} directions */
const sentencesOf = (directions) => runs(directions, (first, next) => first.lead !== "" && first.lead === next.lead);

/** @param {Direction} direction */
function picture(direction) {
  const node = el("span", { class: "shown", "aria-hidden": "true" });
  setMarkup(node, direction.picture);
  return direction.picture ? node : null;
}

/** @param {string} text @param {number} times */
function repeated(text, times) {
  if (times === 1) return text;
  return /^\d/.test(text) ? `${text} (${times} times)` : `${times} × ${text}`;
}

/** @param {Direction[]} items */
function sentence(items) {
  const [first] = items;
  const reverse = first.kind === "undone" && el("b", {}, "Reverse this: ");
  if (!first.lead) return el("li", {}, picture(first), el("span", {}, reverse, first.text));
  const alike = runs(items, (one, next) => one.text === next.text);
  const listed = alike.map(([item, ...more], n) => [
    " ",
    el(
      "span",
      { class: "item" },
      picture(item),
      repeated(item.text, more.length + 1),
      n < alike.length - 1 ? "," : ".",
    ),
  ]);
  return el("li", {}, el("span", {}, reverse, el("b", {}, first.lead), listed.flat()));
}

/** @param {Direction[]} directions */
function isNote(directions) {
  const letters = sentencesOf(directions).map((items) => items[0].lead + items.map(({ text }) => text).join(", "));
  return directions.every(({ kind }) => kind === "chore") && letters.join(" ").length <= LONGEST_NOTE;
}

class Directions {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    /** @type {Direction[]} */
    this.waiting = [];
    /** @type {Set<Direction["id"]>} those on show, all of which "Done" covers */
    this.shown = new Set();
    this.reading = 0; // the timer that runs after more has joined them
    this.isMending = false; // whether something has had to be taken back, so that what replaces it is no mere note
    /** @type {Direction[] | null} a turn that is done, and is being read again */
    this.again = null;
    this.subject = "";
    this.framing = false; // whether the camera is on the marks

    this.heading = el("h2");
    this.count = el("small");
    this.list = el("ol", { tabindex: 0, "aria-label": "Directions" });
    this.back = button("Last done", () => this.readAgain(), "quiet");
    this.all = button("All done", () => this.done(this.waiting), "quiet");
    this.main = button("Done", () => this.done(this.read()), "primary");
    this.page = el("section", { id: "directions", class: "panel", "aria-label": "On the cardboard", hidden: true }, [
      el("header", {}, this.heading, this.count),
      this.list,
      el("footer", {}, this.back, this.all, this.main),
    ]);
    this.note = el("ul", { id: "chores", "aria-label": "On the cardboard", hidden: true });
    this.marks = svgEl("g", { id: "directed", "pointer-events": "none" });
    byId("dock").before(this.page);
    byId("dock").prepend(this.note);
    byId("top").before(this.marks);
  }

  read() {
    return this.waiting.filter(({ id }) => this.shown.has(id));
  }

  /** @param {Direction[]} directions */
  done(directions) {
    ignoreRepeat();
    if (!this.again) finish(this.session.id, directions, this.session.scene.to_copy.length);
    const byKeyboard = Boolean(this.page.querySelector(":focus-visible"));
    this.again = null;
    this.update();
    if (byKeyboard && this.page.hidden) byId("controls").querySelector("button")?.focus({ preventScroll: true });
  }

  readAgain() {
    ignoreRepeat();
    this.again = lastDone(this.session.id, this.session.scene.to_copy);
    this.update();
  }

  /** Whoever moves from here has seen the note. */
  onScene() {
    const { session } = this;
    if (!this.note.hidden && session.changing.size) finish(session.id, this.waiting, session.scene.to_copy.length);
    this.update();
  }

  update() {
    const { id, scene, step } = this.session;
    const due = step === null && scene.viewer !== null ? outstanding(id, scene.to_copy) : [];
    const isCurrent = (/** @type {Direction} */ one) => scene.to_copy.some((other) => other.id === one.id);
    if (!this.again?.every(isCurrent)) this.again = null;
    this.waiting = due.slice(0, due.findLastIndex(({ kind }) => kind !== "held") + 1);
    this.isMending = this.waiting.some(({ kind }) => this.isMending || kind === "undone");
    // The first tap of a run of dice would put a note away, perhaps unread.
    const noted = isNote(this.waiting) && !(this.again || this.isMending || scene.over || scene.entering);
    const turns = noted ? [] : turnsOf(this.waiting);
    const turn = (step === null && this.again) || turns[0];
    this.note.hidden = !noted || !this.waiting.length;
    this.page.hidden = !turn;
    byId("table").classList.toggle("noting", !this.note.hidden);
    byId("table").classList.toggle("copying", Boolean(turn));
    const subject = JSON.stringify([noted, turn ?? this.waiting, innerWidth, innerHeight]);
    const isNew = subject !== this.subject;
    if (isNew) {
      this.note.replaceChildren(...sentencesOf(noted ? this.waiting : []).map(sentence));
      this.draw(turn ?? []);
    }
    this.subject = subject;
    const more = this.again ? 0 : sentencesOf(this.waiting.filter((one) => !this.shown.has(one.id))).length;
    this.count.textContent = more ? `${more} more` : "";
    this.all.hidden = !more;
    const isGrowing = !this.again && !more && scene.to_move !== null && scene.seats[scene.to_move].player !== "human";
    this.main.textContent = this.again ? "Go on" : isGrowing ? "Still playing…" : "Done";
    this.main.disabled = isGrowing || Boolean(this.reading);
    this.back.hidden = Boolean(this.again) || !turn || !lastDone(id, scene.to_copy).length;
    // Once the board is drawn, and the scene announced.
    queueMicrotask(() => {
      if (isNew && turn) camera.viewport.byUser = false;
      if (isNew) this.announce();
      this.aim();
    });
  }

  /** As much of a turn as there is room for, so that nothing lies out of sight under "Done". @param {Direction[]} turn */
  draw(turn) {
    const { list, shown } = this;
    let fitting = turn;
    this.heading.textContent = turn[0]?.heading ?? "";
    this.page.classList.toggle("undone", turn[0]?.kind === "undone");
    list.replaceChildren(...sentencesOf(turn).map(sentence));
    while (!this.again && fitting.length > 1 && list.scrollHeight > list.clientHeight + 1) {
      const sentences = sentencesOf(fitting);
      fitting = sentences.length > 1 ? sentences.slice(0, -1).flat() : fitting.slice(0, -1);
      list.lastChild?.remove();
      if (sentences.length === 1) list.append(sentence(fitting));
    }
    list.scrollTop = 0;
    this.shown = new Set(fitting.map(({ id }) => id));
    if (shown.has(fitting[0]?.id) && fitting.some(({ id }) => !shown.has(id))) this.allowReading();
    setMarkup(this.marks, fitting.map(({ marks }) => marks).join(""));
  }

  allowReading() {
    clearTimeout(this.reading);
    this.reading = setTimeout(() => {
      this.reading = 0;
      this.update();
    }, READING);
  }

  announce() {
    const said = (/** @type {Element} */ list) => [...list.children].map((item) => item.textContent).join(" ");
    if (!this.page.hidden) byId("announcer").textContent = `${this.heading.textContent}. ${said(this.list)}`;
    else if (!this.note.hidden) byId("announcer").textContent = `${said(this.note)} ${byId("prompt").textContent}`;
  }

  aim() {
    const [box] = camera.boxesOf([this.marks]);
    if (box) camera.frame(box, SURROUNDINGS);
    else if (this.framing) camera.frame(this.page.hidden ? null : camera.viewport.frame, 0);
    this.framing = Boolean(box) || !this.page.hidden;
  }
}

/** @param {import("./session.js").Session} session */
export function showDirections(session) {
  /** @type {Directions | null} */
  let directions = null;
  session.watchers.push((scene) => scene.real && (directions ??= new Directions(session)).onScene());
  for (const type of ["resize", "storage"]) addEventListener(type, () => directions?.update());
}
