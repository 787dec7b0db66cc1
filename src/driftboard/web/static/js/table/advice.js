/** Hints, the final scores and the review. Both take time, so each answer is dropped if the table has moved on. */

import { button, byId, el, on, setMarkup } from "../dom.js";
import { ignoreRepeat, once } from "../once.js";
import { AdviceBox } from "./choices.js";
import { Puzzles } from "./puzzles.js";
import { reviewParts } from "./review.js";
import { offerSheet, openSheet } from "./sheets.js";

/** @param {import("./session.js").Session} session */
export function showAdvice(session) {
  const box = new AdviceBox(session);
  const puzzles = new Puzzles(session, box);
  /** @type {number | null} the version that the review on show is about */
  let reviewed = null;
  let resultSeen = false;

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

  async function showHint() {
    byId("hint").textContent = "Thinking…";
    const hint = await session
      .consult("/hint", undefined, session.scene.to_move)
      .finally(() => (byId("hint").textContent = "Hint"));
    if (hint.version !== session.scene.version || !session.scene.acting || session.step !== null) return;
    box.show({
      lead: hint.remark ? [hint.remark] : [],
      choices: hint.choices ?? [hint],
      buttons: ({ moves, confirm }) => [button("Play it", () => session.play(moves, hint.version, confirm), "primary")],
    });
  }

  async function showReview() {
    const { version } = session.scene;
    const asked = reviewed === version;
    ignoreRepeat();
    showResult(true);
    if (!asked) offerReview(version);
    openSheet("reviewed");
    if (asked) return;
    const review = await session.consult("/review").catch((error) => {
      if (reviewed === version) offerReview(null);
      showResult(false); // which has the button to try again
      throw error;
    });
    if (reviewed === version) byId("reviewed").replaceChildren(...reviewParts(session, review, puzzles));
  }

  on("hint", "click", once(showHint));
  on("review", "click", showReview);
  on("see-board", "click", () => showResult(true));
  on("show-result", "click", () => {
    openSheet("");
    showResult(false);
  });

  session.watchers.push((scene) => {
    const scripted = scene.lesson?.advice || scene.lesson?.jump; // a hint would lead away from the lesson
    byId("hint").hidden = !(scene.hints && scene.acting) || scene.entering || scene.over || Boolean(scripted);
    setMarkup(byId("scores"), scene.result);
    showResult(resultSeen && scene.over);
    if (reviewed !== null && reviewed !== scene.version) offerReview(null);
    for (const cell of byId("reviewed").querySelectorAll("[data-decision]"))
      cell.setAttribute("aria-current", String(cell.getAttribute("data-decision") === String(session.step)));
  });
}
