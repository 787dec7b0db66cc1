/** The dock: whose turn it is, what they can do, and undo. */

import { button, byId, el, on, setMarkup } from "../dom.js";
import { once } from "../once.js";

/** @typedef {import("./session.js").Session} Session @typedef {import("./session.js").Scene} Scene */

const MOST_LINES = 2;

/** @param {Session} session @param {Scene} scene */
export function turnText(session, scene) {
  if (scene.puzzle) return "Puzzle";
  if (session.step !== null) return scene.acting ? "Correct this entry?" : "Looking back";
  if (scene.entering) return scene.acting ? "At the table" : "Waiting for a die or a draw…";
  if (scene.to_move === null) return "The game is over";
  const { name, owned, player, awaited } = scene.seats[scene.to_move];
  if (awaited && player === "human") return `Waiting for ${name} to arrive…`;
  if (!scene.acting) return `${name}${owned && player !== "human" ? "'s bot" : ""} ${scene.doing}…`;
  return session.seats.length > 1 ? `${name}, your turn` : "Your turn";
}

/** What led to a past position. @param {Scene} scene */
function latestLines({ log, news }) {
  const lines = log.slice(log.length - news).map((line) => line.text);
  const more = lines.length > MOST_LINES ? ` (${lines.length - MOST_LINES} more in the log)` : "";
  return lines.slice(0, MOST_LINES).join(" ") + more;
}

const answerUndo = once(async (/** @type {Session} */ session, /** @type {boolean} */ agree) => {
  const { seat: asker = -1, waiting = [] } = session.scene.undo_request ?? {};
  const asked = waiting.filter((seat) => session.seats.includes(seat));
  const playing = session.seats.filter((seat) => session.scene.seats[seat].away !== "resigned");
  const refuser = asked[0] ?? (playing.includes(asker) ? asker : playing[0]);
  for (const seat of agree ? asked : [refuser]) await session.change("/undo/answer", { agree }, seat);
});

/** @param {Session} session @param {Scene} scene */
function showUndoRequest(session, { undo_request: request, seats, over }) {
  byId("request").hidden = !request;
  if (!request) return;
  const mine = request.waiting.some((seat) => session.seats.includes(seat));
  const waiting = request.waiting.map((seat) => seats[seat].name).join(", ");
  const effect = over ? "which would reopen the finished game" : "and all moves since";
  const text = `${seats[request.seat].name} asks to undo their last move, ${effect}. Waiting for ${waiting}.`;
  const answers = [
    mine && button("Agree", () => answerUndo(session, true), "primary"),
    session.seats.some((seat) => seats[seat].away !== "resigned") &&
      button(!mine && session.seats.includes(request.seat) ? "Never mind" : "Refuse", () => answerUndo(session, false)),
  ];
  byId("request").replaceChildren(el("p", {}, text), el("div", { class: "row" }, answers));
}

/** @param {Session} session */
export function showDock(session) {
  const controls = byId("controls");
  const hintAtMore = () =>
    controls.classList.toggle("more", controls.scrollHeight - controls.scrollTop > controls.clientHeight + 8);
  let scrolled = false; // remembered, since asking would lay out the whole page
  controls.addEventListener("scroll", () => {
    scrolled = controls.scrollTop > 0;
    hintAtMore();
  });
  new ResizeObserver(hintAtMore).observe(controls);
  on(
    "undo",
    "click",
    once(() => session.change("/undo", {}, session.scene.undo?.seat ?? null)),
  );
  session.watchers.push((scene) => {
    const past = session.step !== null && !scene.acting; // at a real table, an earlier entry can be corrected
    byId("dock").classList.toggle("acting", scene.acting);
    setMarkup(byId("turn"), scene.to_move === null || past ? "" : `${scene.seats[scene.to_move].token} `);
    byId("turn").querySelector("span")?.remove();
    byId("turn").append(el("span", {}, turnText(session, scene)));
    byId("prompt").textContent = past ? (scene.puzzle ? "" : latestLines(scene)) : scene.prompt;
    byId("dock").classList.toggle("choosing", scene.acting && Boolean(scene.controls));
    if (setMarkup(controls, past ? "" : scene.controls)) {
      requestAnimationFrame(hintAtMore);
      if (scrolled) controls.scrollTop = 0;
    }
    // During a selection, Undo would seem to be about that, and would take back a real move.
    byId("undo").hidden = !scene.undo || session.step !== null || Boolean(session.pick) || Boolean(scene.undo_request);
    showUndoRequest(session, scene);
  });
}
