/** A reviewed decision on the board: beside master's choice, or as a puzzle to try again. The game stays as it is. */

import { attempt, button, byId, el } from "../dom.js";
import { badge, verdict } from "./grades.js";
import { openSheet } from "./sheets.js";

/**
 * @typedef {import("./grades.js").Graded} Graded
 * @typedef {import("./choices.js").Choice} Choice
 * @typedef {{ best: Choice, played: Choice & Graded, tried?: Choice & Graded }} Comparison
 */

/** @param {string} whose @param {Choice} choice @returns {Choice} */
const named = (whose, choice) => ({ ...choice, title: choice.title ? `${whose}: ${choice.title}` : whose });

/** @param {Graded} decision @param {string} text */
const graded = (decision, text) => [badge(decision.grade), ` ${text}.`];

/** @param {Graded} tried @param {Graded} played */
function praise(tried, played) {
  if (tried.grade === "best") return "Solved: master has nothing better";
  if (tried.grade === "good") return "Solved: nearly as good as master's";
  // As they are shown, since a difference that cannot be seen is no progress.
  const [now, then] = [tried, played].map(({ loss, points }) =>
    tried.points === null ? Math.round(loss * 100) : (points ?? 0),
  );
  return `${now === then ? "The same as in" : now < then ? "Better than in" : "Worse than in"} the game. ${verdict(tried)}`;
}

export class Puzzles {
  /** @param {import("./session.js").Session} session @param {import("./choices.js").AdviceBox} box */
  constructor(session, box) {
    this.session = session;
    this.box = box;
    /** @type {Graded[]} those that are gone through in a row */
    this.row = [];
    this.place = 0;
    this.handled = ""; // the position of a puzzle that has had its advice
    session.watchers.push((scene) => {
      byId("table").classList.toggle("puzzling", Boolean(scene.puzzle));
      const before = this.handled;
      this.handled = scene.puzzle ? session.position : "";
      if (scene.puzzle && before !== this.handled) attempt(() => (scene.puzzle?.open ? this.ask() : this.judge()))();
    });
  }

  /** @param {number} step @param {string[]} [moves] @returns {Promise<Comparison | null>} null if the table has moved on */
  async compare(step, moves = []) {
    const { position } = this.session;
    const comparison = await this.session.consult(`/review/${step}`, { moves });
    return position === this.session.position ? comparison : null;
  }

  /** @param {Graded} decision @param {Graded[]} all its player's */
  async explain(decision, all) {
    await this.session.look({ pick: "", step: decision.step });
    const found = this.session.step === decision.step && (await this.compare(decision.step));
    if (!found) return;
    const { best, played } = found;
    const isBest = String(best.moves) === String(played.moves);
    const next = all[all.indexOf(decision) + 1];
    openSheet("");
    this.box.show({
      lead: graded(played, verdict(played)),
      choices: isBest ? [named("Played", best)] : [named("Played", played), named("Master", best)],
      first: played.grade === "best" ? 0 : 1,
      buttons: () => [
        !isBest && button("Try again", () => this.begin([decision])),
        Boolean(next) && button("Next", () => this.explain(next, all)),
      ],
    });
    // The advice has taken room from the strip.
    byId("reviewed").querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Graded[]} row @param {number} [place] */
  begin(row, place = 0) {
    const { step } = row[place];
    Object.assign(this, { row, place, handled: "" });
    openSheet("");
    return this.session.look({ pick: "", step, puzzle: { version: this.session.scene.version, moves: [] } });
  }

  async leave() {
    await this.session.look({ pick: "", step: this.row[this.place].step });
    openSheet("reviewed");
  }

  /** @param {Partial<import("./choices.js").Advice> & Pick<import("./choices.js").Advice, "buttons">} advice */
  show(advice) {
    this.box.show({ ...advice, closed: () => this.leave() });
  }

  /** @param {string} [text] */
  again(text = "Try again") {
    return button(text, () => this.begin(this.row, this.place));
  }

  /** @param {string} [style] */
  onward(style) {
    const isLast = this.place + 1 === this.row.length;
    const go = () => (isLast ? this.leave() : this.begin(this.row, this.place + 1));
    return button(isLast ? "Done" : "Next", go, style);
  }

  /** @param {Comparison} [known] from a try, to set beside it */
  answer(known) {
    return button("Answer", async () => {
      const { step } = this.row[this.place];
      await this.session.look({ pick: "", step, puzzle: this.session.puzzle && { ...this.session.puzzle, moves: [] } });
      const found = known ?? (await this.compare(step));
      if (!found || !this.session.puzzle) return;
      const { best, played, tried } = found;
      this.show({
        choices: [named("Master", best), ...(tried ? [named("Your try", tried)] : []), named("In the game", played)],
        buttons: () => [this.again(), this.onward("primary")],
      });
    });
  }

  ask() {
    const count = this.row.length > 1 ? `${this.place + 1} of ${this.row.length}. ` : "";
    const hasBegun = Boolean(this.session.scene.puzzle?.moves.length);
    this.show({
      lead: [el("b", {}, count), "Find a better move."],
      buttons: () => [hasBegun && this.again("Start over"), this.answer()],
    });
  }

  async judge() {
    const moves = this.session.scene.puzzle?.moves;
    this.show({ lead: ["Thinking…"], buttons: () => [this.again()] });
    const found = await this.compare(this.row[this.place].step, moves).catch((error) => {
      this.show({ lead: ["Your try could not be judged."], buttons: () => [this.again()] });
      throw error;
    });
    if (!found?.tried) return;
    const { best, played, tried } = found;
    const isSolved = ["best", "good"].includes(tried.grade);
    // Until the answer is asked for, master's choice shows only its chance.
    const veiled = { ...best, title: "", moves: [], marks: "", text: "", reason: "Try again, or see the answer." };
    this.show({
      lead: graded(tried, praise(tried, played)),
      choices: [named("Your try", tried), named("Master", isSolved ? best : veiled), named("In the game", played)],
      buttons: () => [this.again(), !isSolved && this.answer(found), this.onward(isSolved ? "primary" : undefined)],
    });
  }
}
