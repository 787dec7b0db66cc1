/** The heading, the players and the game's switches. */

import { byId, el, patchMarkup, setMarkup } from "../dom.js";
import { small } from "./sheets.js";

/** @typedef {import("./session.js").Session} Session @typedef {import("./session.js").Scene} Scene */

/** @param {number} score */
const stars = (score) => `${score}★`.replace("-", "−");

/** @param {Scene} scene @param {string} id of the table */
export const rulesAddress = (scene, id) => `/rules/${scene.game}/${scene.edition}?table=${id}`;

/** Where a seat's score is shown. @param {number} seat */
export function scoreOf(seat) {
  return small.matches ? byId("chips").children[seat] : byId("seats").querySelectorAll("h2 > .score")[seat];
}

/** A small screen's line of scores, and the viewer's own figures. @param {Session} session @param {Scene} scene */
function showStrip(session, scene) {
  scene.seats.forEach((seat, number) => {
    const chip =
      byId("chips").children[number] ??
      byId("chips").appendChild(
        el(
          "button",
          { type: "button", "data-sheet": "seats" },
          el("span"),
          el("span", { class: "unseen" }),
          el("b"),
          el("small"),
        ),
      );
    const [token, name, score, whose] = chip.children;
    chip.classList.toggle("moving-now", number === scene.to_move);
    name.textContent = seat.name;
    setMarkup(token, seat.token);
    score.textContent = stars(seat.score);
    whose.textContent = session.seats.length === 1 && number === scene.viewer && scene.seats.length < 5 ? "you" : "";
  });
  const own = scene.viewer === null ? null : scene.seats[scene.viewer];
  setMarkup(byId("brief"), own?.brief ? own.token + own.brief : "");
}

/** Why a person is not playing their seat, if they are not. @param {import("./session.js").Seat} seat */
function absence({ owned, player, awaited, away }) {
  if (owned && player !== "human") return `${away === "resigned" ? "resigned: " : ""}${player} bot plays`;
  return awaited ? "not here yet" : "";
}

/** @param {Session} session @param {Scene} scene */
function showSeats(session, scene) {
  scene.seats.forEach((seat, number) => {
    const heading = () =>
      el(
        "h2",
        {},
        el("span"),
        el("span", { class: "name" }),
        el("small"),
        el("span", { class: "score", "data-tip": "The score, if the game ended now" }),
      );
    const card =
      byId("seats").children[number] ??
      byId("seats").appendChild(el("div", { class: "panel seat" }, heading(), el("div")));
    const [token, name, title, score] = card.children[0].children;
    card.classList.toggle("moving-now", number === scene.to_move);
    setMarkup(token, seat.token);
    const notes = [session.seats.length === 1 && session.seats[0] === number && "you", absence(seat)].filter(Boolean);
    name.textContent = seat.name + (notes.length ? ` (${notes.join(", ")})` : "");
    setMarkup(title, seat.title);
    score.textContent = stars(seat.score);
    patchMarkup(card.children[1], seat.body);
  });
}

/** @param {Session} session */
export function showFacts(session) {
  /** @param {[string, string]} choice */
  function switchButton([name, label]) {
    const click = (/** @type {Event} */ event) => {
      if (!session.switches.delete(name)) session.switches.add(name);
      /** @type {Element} */ (event.target).setAttribute("aria-pressed", String(session.switches.has(name)));
      return session.refresh();
    };
    return el("button", { type: "button", "aria-pressed": "false", click }, label);
  }

  session.watchers.push((scene) => {
    // A phone has room for one title, and at a real table everyone sees which game it is.
    const titles = [scene.real && small.matches && "Real table", scene.name].filter(Boolean);
    const names = [scene.name, scene.content_name, scene.title].filter(Boolean);
    const marks = small.matches ? [] : [scene.real && "Real table", ...names.slice(1)];
    byId("title").textContent = titles.join(": ") || names[0];
    byId("status").textContent = [...marks, scene.status].filter(Boolean).join(" · ");
    byId("house").textContent = scene.house;
    byId("rules").setAttribute("href", rulesAddress(scene, session.id));
    byId("rules").textContent = scene.changes.length && !small.matches ? "Rules (changed)" : "Rules";
    byId("rules").classList.toggle("changed", scene.changes.length > 0);
    byId("rules").title = scene.changes.length ? ["Changed numbers", ...scene.changes].join("\n") : "";
    byId("table").dataset.game = scene.game;
    if (!byId("switches").children.length) byId("switches").append(...scene.switches.map(switchButton));
    showSeats(session, scene);
    showStrip(session, scene);
  });
}
