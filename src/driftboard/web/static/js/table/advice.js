/** Hints, the final scores and the review. Both take time, so each answer is dropped if the table has moved on. */

import { api } from "../api.js";
import { button, byId, el, on, setMarkup } from "../dom.js";
import { ignoreRepeat, once } from "../once.js";
import { offerSheet, openSheet } from "./sheets.js";
import { markControls, markSuggestion } from "./suggestion.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./suggestion.js").Suggestion} Suggestion
 * @typedef {{ step: number, seat: number, loss: number, played: Suggestion, better: Suggestion }} Mistake
 */

const PATIENCE = 600000; // milliseconds; on a busy server, advice waits its turn

/** @param {string} heading @param {string} text */
const said = (heading, text) => el("p", {}, el("b", {}, `${heading}: `), text);

/** @param {Session} session */
export function showAdvice(session) {
  let advised = ""; // the position that the advice on show is about
  /** @type {number | null} the version that the review on show is about */
  let reviewed = null;
  let resultSeen = false;

  function putAway() {
    advised = "";
    byId("hinted").hidden = true;
    markSuggestion(null);
  }

  /** @param {Suggestion} suggestion @param {Element[]} words @param {Element[]} [buttons] */
  function suggest(suggestion, words, buttons = []) {
    advised = session.position;
    byId("hinted").hidden = false;
    const close = el("button", { type: "button", class: "quiet", "aria-label": "Put away", click: putAway }, "✕");
    byId("hinted").replaceChildren(el("div", { tabindex: 0 }, words), ...buttons, close);
    markSuggestion(suggestion);
  }

  /** @param {Mistake} mistake */
  function mistakeButton({ step, seat, loss, played, better }) {
    const click = async () => {
      await session.look({ pick: "", step });
      if (session.scene.step !== step || session.scene.version !== reviewed) return;
      openSheet("");
      suggest(better, [said("Played", played.text), said("Better", better.text)]);
    };
    const cost = `${session.scene.seats[seat].name} gave up about ${Math.round(loss * 100)}% of a win`;
    return el("button", { type: "button", click }, cost, el("small", {}, played.text.split(". ")[0]));
  }

  /** @param {boolean} seen */
  function showResult(seen) {
    const ended = Boolean(session.scene.result);
    resultSeen = seen;
    byId("result").hidden = !ended || seen;
    byId("show-result").hidden = !ended || !seen;
  }

  /** @param {number | null} version */
  function offerReview(version) {
    reviewed = version;
    offerSheet("reviewed", version !== null);
    byId("reviewed").replaceChildren(el("p", { role: "status" }, "Going through the game…"));
  }

  /** @param {string} path @param {number} seat */
  const ask = (path, seat) => api("POST", `/matches/${session.id}${path}`, undefined, session.proof(seat), PATIENCE);

  async function showHint() {
    byId("hint").textContent = "Thinking…";
    const hint = await ask("/hint", session.scene.to_move ?? session.seats[0]).finally(
      () => (byId("hint").textContent = "Hint"),
    );
    if (hint.version !== session.scene.version || !session.scene.acting || session.step !== null) return;
    const play = button("Play it", () => session.play(hint.moves, hint.version, hint.confirm), "primary");
    suggest(hint, [said("Hint", hint.text), el("p", {}, hint.reason)], [play]);
  }

  async function showReview() {
    const { version } = session.scene;
    const asked = reviewed === version;
    ignoreRepeat();
    showResult(true);
    if (!asked) offerReview(version);
    openSheet("reviewed");
    if (asked) return;
    const review = await ask("/review", session.seats[0]).catch((error) => {
      if (reviewed === version) offerReview(null);
      showResult(false); // which has the button to try again
      throw error;
    });
    if (reviewed !== version) return;
    const chart = el("div");
    setMarkup(chart, review.chart);
    const none = review.judged ? "No decision stands out as costly." : "Nobody chose a move at this table.";
    byId("reviewed").replaceChildren(
      el("h2", {}, "Winning chances, as the bots see them"),
      chart,
      el("h2", {}, "The costliest decisions"),
      ...(review.mistakes.length ? review.mistakes.map(mistakeButton) : [el("p", {}, none)]),
      ...(review.skipped ? [el("p", {}, `There was no time to judge ${review.skipped} of the decisions.`)] : []),
    );
  }

  on("hint", "click", once(showHint));
  on("review", "click", showReview);
  addEventListener("keydown", (event) => event.key === "Escape" && advised && putAway());
  on("see-board", "click", () => showResult(true));
  on("show-result", "click", () => {
    openSheet("");
    showResult(false);
  });

  session.watchers.push((scene) => {
    const scripted = scene.lesson?.advice || scene.lesson?.jump; // a hint would lead away from the lesson
    byId("hint").hidden = !(scene.hints && scene.acting) || scene.entering || Boolean(scripted);
    setMarkup(byId("scores"), scene.result);
    showResult(resultSeen && scene.over);
    if (reviewed !== null && reviewed !== scene.version) offerReview(null);
    if (advised === session.position) markControls();
    else if (advised) putAway();
  });
}
