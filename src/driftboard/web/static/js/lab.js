/** The lab page: start a small study, and show its report. */

import { api } from "./api.js";
import { attempt, byId, on, options } from "./dom.js";
import { library, setUp } from "./setup.js";

const fields = /** @type {any} */ (/** @type {HTMLFormElement} */ (byId("study")).elements);
const { editions } = await library();

/** A board that the editor has handed over in the address. @type {import("./setup.js").Offer | null} */
const draft = JSON.parse(new URLSearchParams(location.hash.slice(1)).get("board") ?? "null");
const base = editions.find((one) => one.game === draft?.game && one.edition === draft?.edition);
if (draft && base) editions.unshift({ ...base, ...draft, title: `${draft.name} (your board)`, house: "" });

const chosen = () => editions[fields.edition.value];

function showEdition() {
  const varied = chosen().settings.filter((setting) => setting.kind !== "content");
  fields.players.replaceChildren(...options(chosen().players.map((n) => [n, String(n)])));
  fields.vary.replaceChildren(
    ...options([["", "none"]]),
    ...options(varied.map((setting) => [setting.name, setting.name])),
  );
}

/** @param {string} text */
function optionValue(text) {
  try {
    return JSON.parse(text === "none" ? "null" : text);
  } catch {
    return text;
  }
}

/** The report's own words and pictures, without its page around them. @param {string} url */
async function showReport(url) {
  const text = (await (await fetch(url)).text()).replace(/<style>[^]*?<\/style>/, "");
  const report = new DOMParser().parseFromString(text, "text/html");
  byId("findings").replaceChildren(...report.querySelectorAll("main > :not(h1)"));
}

async function follow() {
  const id = location.hash.slice(1);
  if (!id) return;
  const { played, total, ready, error } = await api("GET", `/studies/${id}`);
  byId("running").hidden = false;
  byId("ready").hidden = !ready;
  Object.assign(byId("progress"), { value: played, max: total });
  byId("state").textContent =
    error ||
    (ready ? "The report is ready." : `${played} of ${total} bot games played, with those between bot levels…`);
  if (ready) {
    byId("report").setAttribute("href", `/api/studies/${id}/report.html`);
    byId("rows").setAttribute("href", `/api/studies/${id}/games.csv`);
    await showReport(`/api/studies/${id}/report.html`);
  } else if (!error) setTimeout(attempt(follow), 700);
}

async function start() {
  const values = fields.vary.value
    ? fields.values.value.split(",").map((/** @type {string} */ text) => optionValue(text.trim()))
    : [];
  const { game, options: given } = chosen();
  const study = {
    game,
    options: given,
    players: Number(fields.players.value),
    games: Number(fields.games.value),
    bot: fields.bot.value,
  };
  const { id } = await api("POST", "/studies", { ...study, vary: fields.vary.value, values });
  history.replaceState(null, "", `/lab#${id}`);
  await follow();
}

on("study", "submit", (event) => {
  event.preventDefault();
  return start();
});

on("replay", "submit", async (event) => {
  event.preventDefault();
  const record = await api("GET", `/studies/${location.hash.slice(1)}/games/${event.target.elements.row.value}`);
  await setUp(await api("POST", "/files", new Blob([JSON.stringify(record)])));
});

fields.edition.replaceChildren(
  ...options(editions.map((one, n) => [n, one.house ? `${one.title} (house content)` : one.title])),
);
fields.edition.addEventListener("change", showEdition);
showEdition();
attempt(draft ? start : follow)();
