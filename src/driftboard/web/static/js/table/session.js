/** This browser's hold on one table: its seats, its selection, and the latest scene from the server. */

import { api, ApiError } from "../api.js";
import { confirmed } from "../dialogs.js";
import { keysOf } from "../keyring.js";
import { patched } from "./patch.js";

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} player "human" or a bot's level
 * @property {boolean} owned whether it is a person's, even if a bot plays it
 * @property {boolean} awaited whether its person has still to arrive
 * @property {"one turn" | "until back" | "resigned" | null} away
 * @property {string} color
 * @property {string} token its piece, drawn
 * @property {string} title
 * @property {number} score
 * @property {string} body
 * @property {string} brief
 */

/**
 * @typedef {{ number: number, step: number, seat: number | null, turn: string, text: string, by_bot?: true }} LogLine
 * @typedef {{ seats: number[], host: boolean, lost: boolean }} Standing what the viewer holds at the table
 * @typedef {{ number: number, seat: number | null, text: string, time: number | null }} Message
 * @typedef {object} Scene what `GET /api/matches/{id}/scene` answers
 * @property {number} version
 * @property {number} updated
 * @property {string} game
 * @property {string} edition
 * @property {string} title
 * @property {string} house
 * @property {string} content_name of a map or components that the title does not stand for
 * @property {boolean} has_own_numbers whether those bring numbers of their own
 * @property {string[]} changes the numbers that were changed for this game, in words
 * @property {number} step
 * @property {number[]} stops the steps at which a line of the log ends
 * @property {boolean} over
 * @property {number | null} to_move
 * @property {boolean} acting
 * @property {string} status
 * @property {string} doing
 * @property {string} prompt
 * @property {number[]} frame
 * @property {number[] | null} focus the part of the frame where the decision lies
 * @property {string} backdrop
 * @property {string | null} ground sent only the first time
 * @property {string} board
 * @property {string} top
 * @property {string} marks
 * @property {string} controls
 * @property {Seat[]} seats
 * @property {{ title: string, body: string, shelf: boolean }[]} panels
 * @property {string} needs_panel
 * @property {[string, string][]} switches
 * @property {LogLine[]} log its latest lines
 * @property {number} news how many lines of the log are new to the viewer
 * @property {{ step: number, cues: import("./cues.js").Cue[] }[]} cues of the lines since the scene before
 * @property {number | null} recap the step after which the others have moved since the viewer's last turn
 * @property {number | null} viewer the seat whose side of the table is shown
 * @property {string} result
 * @property {{ seat: number, asks: boolean } | null} undo
 * @property {{ seat: number, waiting: number[] } | null} undo_request
 * @property {boolean} hints
 * @property {string | null} rematch
 * @property {{ seat: number, text: string }[]} chat
 * @property {Message[]} talk the chat's latest messages, the table's own among them
 * @property {string} name the table's
 * @property {boolean} real whether it is played on the cardboard
 * @property {boolean} entering whether a die or a draw is to be entered
 * @property {string} entered what was entered at this step of the history, if the viewer can correct it
 * @property {import("./real-done.js").Direction[]} to_copy onto the cardboard
 * @property {import("./real-entries.js").Entry[]} entries the latest dice and draws
 * @property {number} clock seconds for a turn, or 0
 * @property {number | null} deadline when the mover's time runs out
 * @property {string} seating changes whenever a token does
 * @property {{ moves: string[], open: boolean } | null} puzzle what has been tried in one, and whether the try goes on
 * @property {boolean} has_orders
 * @property {import("./lesson.js").Lesson | null} lesson
 */

const LONG_THOUGHT = 600000; // milliseconds; on a busy server, advice waits its turn

export class Session {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.keys = keysOf(id);
    /** @type {Standing} by those keys, or by the cookie */
    this.standing = { seats: [], host: false, lost: false };
    this.seating = ""; // the table's, when that was found
    /** @type {number | null} a seat that a link has just added to another, perhaps by mistake */
    this.extra = null;
    this.lead = 0; // seconds by which the server's clock is ahead
    this.scene = /** @type {Scene} */ (/** @type {unknown} */ (null));
    this.pick = "";
    /** @type {number | null} the step of the history that is shown, or null for the present */
    this.step = null;
    /** @type {{ version: number, moves: string[] } | null} a try at the decision of that step */
    this.puzzle = null;
    /** @type {Set<string>} */
    this.switches = new Set();
    /** @type {((scene: Scene) => void)[]} */
    this.watchers = [];
    /** @type {{ tag: string, scene: Scene | null }} the last that came, to which the server sends changes */
    this.received = { tag: "", scene: null };
    this.asked = 0;
    this.shown = 0;
    /** @type {Set<number>} the versions at which a change from here is under way */
    this.changing = new Set();
    this.leaving = false;
    this.isReplaying = false;
  }

  get seats() {
    return this.standing.seats;
  }

  get serverTime() {
    return Date.now() / 1000 + this.lead;
  }

  /** Tells the position on show from every other. */
  get position() {
    const { version, step, puzzle } = this.scene;
    return `${version} ${step}${puzzle ? ` (${puzzle.moves})` : ""}`;
  }

  /** The same, with the selection in it. */
  get sight() {
    return `${this.position} ${this.pick}`;
  }

  /** @returns {import("../api.js").Proof | undefined} */
  get hostProof() {
    return this.standing.host ? (this.keys.host ?? { held: "host" }) : undefined;
  }

  /** For this seat, or any, or else as the host. @param {number | null} [seat] */
  proof(seat) {
    const held = seat ?? this.seats[0];
    return this.seats.includes(held) ? (this.keys.seats[held] ?? { held }) : this.hostProof;
  }

  /** @param {string} method @param {string} path @param {unknown} [body] @param {number | null} [seat] */
  call(method, path, body, seat) {
    return api(method, `/matches/${this.id}${path}`, body, this.proof(seat));
  }

  /** Ask for advice. @param {string} path @param {unknown} [body] @param {number | null} [seat] */
  consult(path, body, seat) {
    return api("POST", `/matches/${this.id}${path}`, body, this.proof(seat), LONG_THOUGHT);
  }

  /** @param {string} method @param {string} path @param {unknown} [body] */
  asHost(method, path, body) {
    return api(method, `/matches/${this.id}${path}`, body, this.hostProof);
  }

  /** @returns {Promise<void>} */
  async refresh() {
    const { received } = this;
    const query = new URLSearchParams({ pick: this.pick, have: received.tag });
    const seats = this.isReplaying && this.scene.real ? [] : this.seats; // or each entry would ask to be corrected
    for (const seat of seats) query.append("seat", String(seat));
    for (const name of this.switches) query.append("switch", name);
    if (this.step !== null) query.set("step", String(this.step));
    if (this.puzzle) query.set("puzzle", String(this.puzzle.version));
    for (const move of this.puzzle?.moves ?? []) query.append("tried", move);
    if (this.scene) {
      query.set("ground", "false");
      query.set("since", String(this.scene.step));
    }
    const number = ++this.asked;
    const { tag, patch } = await api("GET", `/matches/${this.id}/scene?${query}`);
    const scene = patched(received.scene, patch);
    this.received = { tag, scene };
    if (number < this.shown) return; // a later answer came first
    this.shown = number;
    // What was tried out while waiting is no selection for the turn that has come.
    if (scene.acting && this.scene && !this.scene.acting && this.pick && query.get("pick"))
      return this.look({ pick: "" });
    if (!scene.puzzle && query.has("puzzle") && number === this.asked) this.puzzle = null; // an undo has ended it
    this.scene = scene;
    for (const watch of [...this.watchers]) watch(scene);
  }

  /** Going to a step leaves any puzzle. @param {Partial<Pick<Session, "pick" | "step" | "puzzle">>} change */
  async look(change) {
    const { pick, step, puzzle } = this;
    const number = this.asked + 1;
    Object.assign(this, "step" in change ? { puzzle: null } : {}, change);
    try {
      await this.refresh();
    } catch (error) {
      // The page still shows the old selection, and the same click must ask for the new one again.
      if (number === this.asked && (change.pick || change.puzzle)) Object.assign(this, { pick, step, puzzle });
      throw error;
    }
  }

  /**
   * Change the position, once, however often it is asked for.
   * @param {string} path @param {object} body @param {number | null} seat
   */
  async change(path, body, seat) {
    const { version } = this.scene;
    if (this.changing.has(version)) return;
    this.changing.add(version);
    try {
      await this.call("POST", path, { version, ...body }, seat);
      await this.look({ pick: "", step: null });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      await this.look({ pick: "" });
      throw new Error("The game had moved on, so that was not played. This is how it stands now.", { cause: error });
    } finally {
      this.changing.delete(version);
    }
  }

  /** @param {string[]} moves @param {number} version of the scene that offered them @param {string} [warning] to ask first */
  async play(moves, version, warning) {
    const { to_move: seat, entered, step, puzzle } = this.scene;
    if (warning && !(await confirmed(warning))) return;
    if (puzzle && this.puzzle)
      await this.look({ pick: "", puzzle: { ...this.puzzle, moves: [...puzzle.moves, ...moves] } });
    else if (entered) await this.change("/correction", { move: moves[0], step, version }, null);
    else await this.change("/moves", { move: moves, version }, seat);
  }
}
