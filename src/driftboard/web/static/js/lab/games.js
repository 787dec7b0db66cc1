/** A study's games: the list, and opening one at a table. */

import { api } from "../api.js";
import { byId, el, on } from "../dom.js";
import { once } from "../once.js";
import { setUp } from "../setup.js";
import { offer } from "./subjects.js";

const PAGE = 15;

/** @typedef {{ row: number, variant: number, ending: string, length: number, winners: number[], scores: number[] }} Listed */

const filter = /** @type {HTMLSelectElement} */ (byId("variant"));
const folder = /** @type {HTMLDetailsElement} */ (byId("games"));
let [study, start] = ["", 0];

/** @param {string} id @param {string} game its row, and after a hyphen which card or action it does without */
export async function openGame(id, game) {
  const [row, without = 0] = game.split("-").map(Number);
  const record = await api("GET", `/studies/${id}/games/${row}?without=${without}`);
  await setUp(await api("POST", "/files", new Blob([JSON.stringify(record)])));
}

/** @param {Listed} game @param {string[]} variants */
function line({ row, variant, ending, length, winners, scores }, variants) {
  const won = winners.length ? `seat ${winners.map((seat) => seat + 1).join(" and ")}` : "nobody";
  const cells = [...(variants.length > 1 ? [variants[variant]] : []), won, scores.join(", "), length, ending];
  const link = el("a", { href: `/lab#${study}/${row}`, "aria-label": `Open game ${row}` }, row);
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, link),
    cells.map((cell) => el("td", {}, cell)),
  );
}

/** @param {number} first */
async function list(first) {
  const only = filter.value && `&variant=${filter.value}`;
  /** @type {{ variants: string[], total: number, games: Listed[] }} */
  const { variants, total, games } = await api("GET", `/studies/${study}/games?start=${first}&count=${PAGE}${only}`);
  start = first;
  offer(filter, [["", "all"], ...variants.map((name, n) => /** @type {[number, string]} */ ([n, name]))]);
  byId("filtering").hidden = variants.length < 2;
  const heads = ["Game", ...(variants.length > 1 ? ["Variant"] : []), "Won by", "Scores", "Length", "Ending"];
  byId("game-list").replaceChildren(
    el(
      "tr",
      {},
      heads.map((head) => el("th", { scope: "col" }, head)),
    ),
    ...games.map((game) => line(game, variants)),
  );
  byId("shown").textContent = total ? `${start + 1} to ${start + games.length} of ${total}` : "None yet";
  byId("earlier").toggleAttribute("disabled", start === 0);
  byId("later").toggleAttribute("disabled", start + PAGE >= total);
}

/** @param {string} id of the study whose games can now be listed, or "" */
export function offerGames(id) {
  study = id;
  filter.value = "";
  folder.open = false;
  folder.hidden = !id;
}

on("games", "toggle", () => folder.open && list(0));
on("variant", "change", () => list(0));
on("earlier", "click", () => list(Math.max(0, start - PAGE)));
on("later", "click", () => list(start + PAGE));
on(
  "replay",
  "submit",
  once(() => openGame(study, /** @type {any} */ (byId("replay")).elements.row.value)),
);
