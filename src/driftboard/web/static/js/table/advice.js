/** Hints, the final scores and the review. */

import { button, byId, el, on, setMarkup } from "../dom.js";
import { keep } from "../keyring.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ moves: string[], text: string, marks: string }} Suggestion
 * @typedef {{ step: number, seat: number, loss: number, played: Suggestion, better: Suggestion }} Mistake
 */

/** @param {Session} session */
export function showAdvice(session) {
  /** @type {{ step: number, version: number } | null} the position that the advice on show is about */
  let about = null;
  let resultSeen = false;

  /** @param {Suggestion} suggestion @param {import("../dom.js").Child[]} words */
  function suggest({ moves, marks }, ...words) {
    about = { step: session.scene.step, version: session.scene.version };
    byId("hinted").hidden = false;
    byId("hinted").replaceChildren(el("div", {}, words));
    setMarkup(byId("advice"), marks);
    const first = JSON.stringify(moves[0]);
    for (const control of byId("controls").querySelectorAll("[data-moves]")) {
      control.classList.toggle("suggested", control.getAttribute("data-moves") === `[${first}]`);
    }
  }

  /** @param {Mistake} mistake */
  function mistakeButton({ step, seat, loss, played, better }) {
    const click = async () => {
      await session.look({ step });
      suggest(better, el("b", {}, "Played"), el("p", {}, played.text), el("b", {}, "Better"), el("p", {}, better.text));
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

  on("hint", "click", async () => {
    byId("hint").textContent = "Thinking…";
    const hint = await session
      .call("POST", "/hint", undefined, session.scene.to_move)
      .finally(() => (byId("hint").textContent = "Hint"));
    if (hint.version !== session.scene.version) return;
    const play = button("Play it", () => session.play(hint.moves, hint.version), "primary");
    suggest(hint, el("b", {}, "Hint"), el("p", {}, hint.text), el("p", {}, hint.reason), play);
  });
  on("review", "click", async () => {
    showResult(true);
    const [panel, chart] = [byId("reviewed"), el("div")];
    panel.hidden = false;
    panel.replaceChildren(el("p", { role: "status" }, "Going through the game…"));
    const review = await session.call("POST", "/review");
    setMarkup(chart, review.chart);
    const costly = review.mistakes.length
      ? review.mistakes.map(mistakeButton)
      : [el("p", {}, "No decision stands out as costly.")];
    panel.replaceChildren(
      el("h2", {}, "Winning chances, as the bots see them"),
      chart,
      el("h2", {}, "The costliest decisions"),
      ...costly,
    );
  });
  on("see-board", "click", () => showResult(true));
  on("show-result", "click", () => showResult(false));
  on("rematch", "click", async () => {
    const { id } = await session.call("POST", "/rematch");
    keep(id, session.keys);
    location.href = `/table/${id}`;
  });

  session.watchers.push((scene) => {
    byId("hint").hidden = !(scene.hints && scene.acting);
    byId("rematch").hidden = !session.seats.length && !session.keys.host;
    byId("rematch").textContent = scene.rematch ? "Join the rematch" : "Rematch";
    setMarkup(byId("scores"), scene.result);
    showResult(resultSeen && scene.over);
    if (about?.step === scene.step && about.version === scene.version) return;
    about = null;
    byId("hinted").hidden = true;
    setMarkup(byId("advice"), "");
  });
}
