/** The study that the address names: its progress, and then its report. */

import { api, ApiError } from "../api.js";
import { around, attempt, byId, on } from "../dom.js";
import { once } from "../once.js";
import { insist, pause } from "../retrying.js";
import { offerGames, openGame } from "./games.js";
import { noteProgress, resumeStudy, stateOf, stopStudy } from "./studies.js";

const POLL = 700;

/** The address ends in a study's id, and after a slash perhaps in one of its games. */
const named = () => (location.hash.includes("=") ? [""] : location.hash.slice(1).split("/"));
const studyId = () => named()[0];
let followings = 0;

/** @param {string} text */
export function say(text) {
  byId("running").hidden = false;
  if (byId("state").textContent !== text) byId("state").textContent = text;
}

/** The report's own words and pictures, without its page around them. @param {string} url */
async function readReport(url) {
  const unreached = () => Promise.reject(new ApiError("The server cannot be reached.", 0));
  const response = await fetch(url).catch(unreached);
  if (!response.ok) throw new ApiError(`The server answered ${response.status} for the report.`, response.status);
  const text = (await response.text().catch(unreached)).replace(/<style>[^]*?<\/style>/, "");
  return new DOMParser().parseFromString(text, "text/html").querySelectorAll("main > :not(h1, .games)");
}

/** @param {string} id @param {import("./studies.js").Progress} progress */
function showProgress(id, progress) {
  const { played, total, ready, error, stopped, title } = progress;
  noteProgress(id, progress);
  byId("title").textContent = title ?? "";
  byId("stopping").hidden = ready || Boolean(error);
  byId("resuming").hidden = !error;
  Object.assign(byId("progress"), { value: played, max: total, hidden: ready });
  if (error) say(stopped ? "The study was stopped." : `The study failed: ${error}`);
  else if (!ready) say(`${stateOf(progress).text}…`);
}

/** Show a study's progress, until it ends or another is started. @param {string} id */
async function follow(id) {
  const number = ++followings;
  const wanted = () => number === followings;
  const path = `/studies/${id}`;
  byId("ready").hidden = true;
  byId("findings").replaceChildren();
  offerGames("");
  say("Asking the server…");
  byId("running").scrollIntoView({ block: "nearest" }); // the list above it can fill a phone
  for (;;) {
    const progress = await insist(() => api("GET", path), say, wanted);
    if (!progress) return;
    showProgress(id, progress);
    if (progress.error) return offerGames(progress.played ? id : "");
    if (progress.ready) break;
    await pause(POLL);
  }
  const report = await insist(() => readReport(`/api${path}/report.html`), say, wanted);
  if (!report) return;
  byId("findings").replaceChildren(...report);
  for (const [link, file] of Object.entries({ report: "report.html", rows: "games.csv", figures: "findings.json" }))
    byId(link).setAttribute("href", `/api${path}/${file}`);
  byId("ready").hidden = false;
  offerGames(id);
  say("The report is ready.");
  if (!document.activeElement?.matches("#study input, #study select")) byId("running").scrollIntoView();
}

export function followAddress() {
  const [id, game] = named();
  if (!id) return;
  if (game) {
    history.replaceState(history.state, "", `/lab#${id}`); // or going back would open it again
    attempt(() => openGame(id, game))();
  }
  follow(id).catch((error) => {
    byId("stopping").hidden = true;
    say(error.message);
  });
}

/** @param {string} id */
export function followIfShown(id) {
  if (id === studyId()) followAddress();
}

const openOnce = once((/** @type {string} */ game) => openGame(studyId(), game));
byId("running").addEventListener("click", (event) => {
  const game = around(event, "a[href^='/lab#']")?.getAttribute("href")?.split("/")[2];
  if (!game || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  attempt(() => openOnce(game))();
});
on(
  "stop",
  "click",
  once(() => stopStudy(studyId())),
);
on(
  "resume",
  "click",
  once(() => resumeStudy(studyId())),
);
