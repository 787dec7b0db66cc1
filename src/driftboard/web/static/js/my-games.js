/** "My games", on the home page. */

import { api } from "./api.js";
import { button, byId, el } from "./dom.js";
import { forget, preference } from "./keyring.js";
import { kept } from "./me.js";
import { timeLeft, when } from "./times.js";

/**
 * @typedef {object} Game one of what `POST /api/me/games` answers
 * @property {string} id
 * @property {string} title
 * @property {string} content_name of a map or components that the title does not stand for
 * @property {string} name
 * @property {string[]} names
 * @property {number | null} to_move -1 for a die or a draw
 * @property {import("./table/session.js").Standing | null} standing null if the table is deleted
 * @property {boolean} your_turn
 * @property {boolean} asks_undo
 * @property {number[]} awaited
 * @property {number | null} deadline
 * @property {boolean} is_real
 * @property {boolean} is_rematch
 * @property {number} updated
 */

/** @param {Game} game */
const needsMe = (game) => game.your_turn || game.asks_undo;

/** @param {Game} game */
function state({ asks_undo, your_turn, to_move, names, deadline }) {
  if (asks_undo) return "Your answer to an undo";
  if (to_move === null) return "Finished";
  const turn = your_turn ? "Your turn" : to_move < 0 ? "Waiting for a die or a draw" : `${names[to_move]} to move`;
  return deadline === null ? turn : `${turn}, ${timeLeft(deadline - Date.now() / 1000)}`;
}

/** @param {Game} game */
function deletedEntry({ id, title, updated }) {
  const putAway = async () => {
    await api("DELETE", `/me/games/${id}`);
    forget(id);
    await listMyGames();
  };
  const about = el("p", { class: "note" }, `This table was deleted, ${when(updated)}.`);
  return el("li", { class: "panel gone" }, el("div", {}, el("b", {}, title), about), button("OK", putAway, "quiet"));
}

/** @param {Game} game */
function entry(game) {
  if (!game.standing) return deletedEntry(game);
  const { seats, lost } = game.standing;
  const tags = [
    game.is_rematch && "Rematch",
    game.is_real && "Real table",
    lost ? "Your link was replaced" : !seats.length && "Watching",
  ].filter(Boolean);
  const awaited = game.to_move === null ? [] : game.awaited.map((seat) => game.names[seat]);
  const title = [game.content_name, game.title].filter(Boolean).join(" · ");
  const about = [game.name && title, game.names.join(", "), when(game.updated)].filter(Boolean).join(" · ");
  return el(
    "li",
    {},
    el(
      "a",
      { href: `/table/${game.id}`, class: needsMe(game) ? "panel yours" : "panel" },
      el("b", {}, game.name || title),
      ` · ${state(game)} `,
      tags.map((tag) => el("span", { class: "chip" }, tag)),
      el("p", { class: "note" }, about),
      awaited.length > 0 && el("p", { class: "note" }, `Not here yet: ${awaited.join(", ")}`),
    ),
  );
}

let listed = "";

export async function listMyGames() {
  /** @type {{ name: string, games: Game[] }} */
  const { name, games } = await api("POST", "/me/games", kept());
  if (name) preference("name", name);
  byId("my-name").textContent = name ? `You play as ${name}.` : "";
  const entries = games.sort((a, b) => Number(needsMe(b)) - Number(needsMe(a))).map(entry);
  const drawn = entries.map((node) => node.outerHTML).join("");
  if (listed !== drawn) byId("my-games").replaceChildren(...entries);
  listed = drawn;
  byId("mine").hidden = !games.length;
  byId("none-mine").hidden = games.length > 0;
  document.title = games.some(needsMe) ? "● Your turn · Driftboard" : "Driftboard";
}
