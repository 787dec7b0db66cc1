/** A guide's lessons and first-time notes, a page at a time. */

import { button, byId, el } from "../dom.js";
import { once } from "../once.js";
import { library, setUp } from "../setup.js";
import { camera } from "./board.js";
import { dismiss, turnNotesOff, unseen } from "./notes.js";
import { arm } from "./preview.js";
import { markSuggestion } from "./suggestion.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ title: string, text: string, marks: string, note: string }} Page
 * @typedef {object} Lesson
 * @property {"lesson" | "waiting" | "strayed" | "end" | "notes"} kind
 * @property {Page[]} pages
 * @property {number[]} progress which stop of how many, in a guide that has a script
 * @property {import("./suggestion.js").Suggestion | null} advice
 * @property {string} jump the words on the button that plays on to the next lesson
 */

const SURROUNDINGS = 110; // units of the drawing, shown around a page's marks

/** Make the selections that lead to the advised control, and point at it. @param {Session} session */
async function showControl(session) {
  const asked = session.position;
  const { pick, moves } = await session.call("GET", "/guide/control");
  if (asked !== session.position) return;
  await session.look({ pick });
  const controls = [.../** @type {NodeListOf<HTMLElement>} */ (byId("table").querySelectorAll("[data-moves]"))];
  const control = controls.find((node) => String(JSON.parse(node.dataset.moves ?? "")) === String(moves));
  if (!control) return;
  if (control.dataset.preview) arm(control);
  (control.dataset.preview ? byId("confirm") : control).focus();
}

/** Where the whole board is too small to read, show what a page is about. */
function zoomToMarks() {
  const [box] = camera.boxesOf([byId("advice")]);
  camera.frame(box ?? null, SURROUNDINGS);
}

const startRealGame = once(async (/** @type {Session} */ session) => {
  const { editions } = await library();
  const offer = editions.find(({ game, edition }) => game === session.scene.game && edition === session.scene.edition);
  if (offer) await setUp(offer);
});

const askGuide = once(async (/** @type {Session} */ session, /** @type {string} */ path) => {
  await session.call("POST", path);
  await session.look({ pick: "", step: null });
});

class Reader {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.node = byId("lesson");
    this.subject = ""; // tells the pages on show from any others
    /** @type {Page[]} */
    this.pages = [];
    this.number = 0;
    this.folded = false;
    this.marking = false;
    this.focused = false;
    /** @type {Page[]} notes that have been on show, which the next move dismisses */
    this.read = [];
    this.version = -1;
  }

  get atLastPage() {
    return this.number === this.pages.length - 1;
  }

  update() {
    const { lesson, version, step } = this.session.scene;
    if (version !== this.version && this.read.length) dismiss(this.read.splice(0));
    this.version = version;
    const pages = lesson?.kind === "notes" ? unseen(lesson.pages) : (lesson?.pages ?? []);
    const subject = JSON.stringify([lesson?.advice ? step : null, pages]);
    if (subject !== this.subject) {
      Object.assign(this, { subject, pages, number: 0, folded: false });
      this.draw();
    }
    queueMicrotask(() => this.mark()); // once the board and the controls are drawn
  }

  /** @param {Partial<Pick<Reader, "number" | "folded">>} change */
  turn(change) {
    Object.assign(this, change);
    this.draw();
    this.mark();
  }

  /** What the page tells of, or on the last page the advised move. A hint comes before both. */
  mark() {
    if (!byId("hinted").hidden) return;
    const advice = this.atLastPage || this.folded ? this.session.scene.lesson?.advice : null;
    const marks = this.pages[this.number]?.marks;
    const shown = advice ?? (marks ? { moves: [], marks } : null);
    if (shown || this.marking) markSuggestion(shown);
    if ((shown || this.marking) && !this.session.pick) zoomToMarks();
    this.marking = Boolean(shown);
  }

  /** @param {Lesson} lesson */
  lastButtons({ kind, advice, jump }) {
    const { session } = this;
    if (advice) {
      const play = () => session.play(advice.moves, session.scene.version, advice.confirm);
      const doIt = el("button", { type: "button", class: "primary", title: advice.text, click: play }, "Do it");
      return [button("Show me", () => showControl(session)), doIt];
    }
    if (jump) return [button(jump, () => session.change("/guide/jump", {}, null), "primary")];
    if (kind === "strayed")
      return [
        button("Play on freely", () => askGuide(session, "/guide/leave")),
        button("Back to the lesson", () => askGuide(session, "/guide/back"), "primary"),
      ];
    if (kind === "end") {
      const click = () => startRealGame(session);
      return [el("button", { type: "button", class: "primary", "data-real-game": true, click }, "Play a real game")];
    }
    const gotIt = () => {
      dismiss(this.pages);
      this.update();
    };
    return kind === "notes" ? [button("Got it", gotIt, "primary")] : [];
  }

  /** @param {Lesson} lesson */
  buttons(lesson) {
    const noMore = () => {
      turnNotesOff();
      this.update();
    };
    return [
      this.number > 0 && button("Back", () => this.turn({ number: this.number - 1 }), "quiet"),
      this.number === 0 && lesson.kind === "notes" && button("No more notes", noMore, "quiet"),
      el("small", {}, this.pages.length > 1 && `${this.number + 1} of ${this.pages.length}`),
      ...(this.atLastPage
        ? this.lastButtons(lesson)
        : [button("Next", () => this.turn({ number: this.number + 1 }), "primary")]),
    ];
  }

  draw() {
    const { node, folded } = this;
    const [lesson, page] = [this.session.scene.lesson, this.pages[this.number]];
    // Redrawing drops the focus. It comes back to the main button, even after the rivals' turns.
    if (document.activeElement !== document.body) this.focused = node.contains(document.activeElement);
    node.hidden = !page;
    if (!lesson || !page) return node.replaceChildren();
    if (page.note) this.read.push(page);
    const [reached, stops] = lesson.progress;
    const fold = () => this.turn({ folded: !folded });
    const heading = el("button", { type: "button", class: "title", "aria-expanded": String(!folded), click: fold }, [
      el("b", {}, page.title),
    ]);
    const progress = stops
      ? [el("progress", { value: reached, max: stops, "aria-label": "Progress of the guide" })]
      : [];
    const body = [el("p", {}, page.text), el("div", { class: "turning" }, this.buttons(lesson))];
    node.replaceChildren(...progress, heading, ...(folded ? [] : body));
    const main = /** @type {HTMLElement | null} */ (folded ? heading : node.querySelector(".primary"));
    if (this.focused) main?.focus({ preventScroll: true });
  }
}

/** @param {Session} session */
export function showLesson(session) {
  const reader = new Reader(session);
  byId("lesson").setAttribute("aria-live", "polite");
  session.watchers.push(() => reader.update());
}
