/** The advice in the dock: a few choices, of which one at a time is told and marked on the board. */

import { byId, el } from "../dom.js";
import { markControls, markSuggestion } from "./suggestion.js";

/**
 * @typedef {import("./suggestion.js").Suggestion & { title?: string, chance?: number, reason: string }} Choice
 * @typedef {object} Advice
 * @property {(Node | string)[]} [lead] a line above the choices
 * @property {Choice[]} [choices]
 * @property {number} [first] the one that is told at first
 * @property {(choice: Choice) => (Element | false)[]} buttons
 * @property {() => unknown} [closed] called when the player puts it away
 */

/** Only a finished game is certain. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;
}

export class AdviceBox {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.about = ""; // the position that the advice on show is about
    session.watchers.push(() => {
      if (this.about === session.position) markControls();
      else if (this.about) this.putAway();
    });
    // In a puzzle, Escape only drops a selection.
    addEventListener("keydown", (event) => event.key === "Escape" && this.about && !session.puzzle && this.putAway());
  }

  putAway() {
    this.about = "";
    byId("hinted").hidden = true;
    markSuggestion(null);
  }

  /** @param {Advice} advice */
  show({ lead = [], choices = [], first = 0, buttons, closed }) {
    const [words, deeds] = [el("div", { class: "words", tabindex: 0 }), el("div", { class: "deeds" })];
    const close = () => {
      this.putAway();
      return closed?.();
    };
    const cross = el("button", { type: "button", class: "quiet away", "aria-label": "Put away", click: close }, "✕");

    /** @param {Choice} choice which is missing while a puzzle is being tried */
    function tell(choice) {
      words.hidden = !choice;
      if (choice) words.replaceChildren(el("p", {}, choice.reason), el("p", { class: "moves" }, choice.text));
      words.scrollTop = 0;
      deeds.replaceChildren(...buttons(choice).filter((node) => node !== false));
      markSuggestion(choice ?? null);
    }

    const tabs = choices.map((choice, place) =>
      el(
        "label",
        { title: choice.title },
        el("input", { type: "radio", name: "advice", checked: place === first, change: () => tell(choice) }),
        choice.chance !== undefined && el("b", {}, percent(choice.chance), el("small", {}, " to win")),
        el("span", {}, choice.title),
      ),
    );
    this.about = this.session.position;
    byId("hinted").hidden = false;
    byId("hinted").classList.toggle("choosing", choices.length > 0);
    byId("hinted").style.setProperty("--rows", String(choices.length));
    byId("hinted").replaceChildren(
      el("p", { class: "lead-line", hidden: !lead.length }, lead),
      el("div", { class: "choices", role: "radiogroup", "aria-label": "Choices", hidden: !tabs.length }, tabs),
      words,
      deeds,
      cross,
    );
    tell(choices[first]);
  }
}
