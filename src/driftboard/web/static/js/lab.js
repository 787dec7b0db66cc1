/** The lab page: start a small study, and show its report. */

import { api, ApiError } from "./api.js";
import { attempt, byId, on, options, patchChildren } from "./dom.js";
import { checkDraft, draftTitles, keptDrafts, playableDraft, readDraft, watchDrafts } from "./drafts.js";
import { once } from "./once.js";
import { insist, pause } from "./retrying.js";
import { library, setUp } from "./setup.js";
import { parsed } from "./storage.js";
import { addStudy, noteProgress, stopStudy, watchStudies } from "./studies.js";
import { ValuesForm } from "./values.js";

const POLL = 700;
const HANDED = "handed";

const form = /** @type {HTMLFormElement} */ (byId("study"));
const fields = /** @type {any} */ (form.elements);

/** @param {string} text */
function say(text) {
  byId("running").hidden = false;
  if (byId("state").textContent !== text) byId("state").textContent = text;
}

const shipped = /** @type {Awaited<ReturnType<typeof library>>} */ (await insist(library, say, () => true));
const editions = [...shipped.editions, ...shipped.boards];
byId("running").hidden = true;

const address = new URLSearchParams(location.hash.slice(1));
/** A board that came in the address, for when this browser has no draft of it. @type {import("./setup.js").Offer | null} */
const handed = parsed(address.get("board")) ?? history.state?.handed ?? null;
const handedDraft = address.get("draft") ?? history.state?.handedDraft ?? "";
const studyId = () => (location.hash.includes("=") ? "" : location.hash.slice(1));

/** A path that is on offer to vary, beside the options. @type {{ path: string, name: string } | null} */
let pathToVary = history.state?.pathToVary ?? null;
const values = new ValuesForm(async () => subjectOf(await currentOffer(checkDraft)), {
  title: "Change or vary any number",
  changed: () => remember(),
  action: { label: "Vary", click: vary },
});
byId("numbers").append(values.node);

/** @param {import("./value-list.js").Value} value */
async function vary({ path, name, text }) {
  pathToVary = { path, name };
  await showSubject();
  select(fields.vary, path);
  fields.values.value = text.includes(",") && !text.startsWith("[") ? `${JSON.stringify(text)}, ` : text && `${text}, `;
  fields.values.focus();
  remember();
}

/** @param {import("./setup.js").Offer} offer */
function subjectOf({ game, options }) {
  if (!options) throw new Error("That draft has faults. Mend them in the editor first.");
  return { game, options, players: Number(fields.players.value) };
}

/** @param {(content: any) => Promise<any>} check of a draft @returns {Promise<import("./setup.js").Offer>} */
async function currentOffer(check) {
  const content = contentOf(fields.edition.value);
  return content === undefined ? fixedOffer(fields.edition.value) : check(content);
}

/** A subject is an edition's number, a draft's id, or the board that was handed over. */
function listSubjects() {
  const chosen = fields.edition.value;
  /** @type {[string | number, string][]} */
  const own = draftTitles(keptDrafts());
  if (handed && !readDraft(handedDraft)) own.push([HANDED, String(handed.name)]);
  patchChildren(fields.edition, [
    ...options(editions.map((one, n) => [n, one.house ? `${one.title} (house content)` : one.title])),
    ...options(own.map(([id, title]) => [id, `${title} (your board)`])),
  ]);
  select(fields.edition, chosen);
}

/** Choose a value, or the first if it is not on offer. @param {HTMLSelectElement} list @param {string} value */
function select(list, value) {
  list.value = value;
  if (list.selectedIndex < 0) list.selectedIndex = 0;
}

/** A draft is read anew each time, since its editor may be open in another tab. @param {string} subject */
function contentOf(subject) {
  return readDraft(subject)?.content;
}

/** @param {string} subject @returns {import("./setup.js").Offer} */
function fixedOffer(subject) {
  const offer = subject === HANDED ? handed : editions[Number(subject)];
  if (!offer) throw new Error("That draft has been deleted.");
  return offer;
}

/** @param {import("./setup.js").Offer} offer */
function showChoices({ game, players = [] }) {
  const settings = editions.find((one) => one.game === game)?.settings ?? [];
  const varied = settings.filter((setting) => setting.kind !== "content");
  const [count, name] = [fields.players.value, fields.vary.value];
  patchChildren(fields.players, options(players.map((n) => [n, String(n)])));
  patchChildren(fields.vary, [
    ...options([["", "none"]]),
    ...options(varied.map((one) => [one.name, one.name])),
    ...options(pathToVary ? [[pathToVary.path, pathToVary.name]] : []),
  ]);
  values.node.hidden = !editions.find((one) => one.game === game)?.has_values;
  select(fields.players, count);
  select(fields.vary, name);
}

async function showSubject() {
  const subject = fields.edition.value;
  const offer = await currentOffer(checkDraft);
  if (subject === fields.edition.value) showChoices(offer);
}

function showWhetherOutdated() {
  const { subject, studied } = history.state ?? {};
  const now = JSON.stringify(contentOf(subject));
  byId("outdated").hidden = !studied || !now || now === studied;
}

/** The report's own words and pictures, without its page around them. @param {string} url */
async function readReport(url) {
  const unreached = () => Promise.reject(new ApiError("The server cannot be reached.", 0));
  const response = await fetch(url).catch(unreached);
  if (!response.ok) throw new ApiError(`The server answered ${response.status} for the report.`, response.status);
  const text = (await response.text().catch(unreached)).replace(/<style>[^]*?<\/style>/, "");
  return new DOMParser().parseFromString(text, "text/html").querySelectorAll("main > :not(h1)");
}

/** Show a study's progress, until it ends or another is started. @param {string} id */
async function follow(id) {
  const wanted = () => id === studyId();
  const path = `/studies/${id}`;
  byId("ready").hidden = true;
  showWhetherOutdated();
  say("Asking the server…");
  byId("running").scrollIntoView({ block: "nearest" }); // the recent studies above it can fill a phone
  for (;;) {
    const progress = await insist(() => api("GET", path), say, wanted);
    if (!progress) return;
    const { played, total, ready, error, stopped } = progress;
    noteProgress(id, progress);
    byId("stopping").hidden = ready || Boolean(error);
    Object.assign(byId("progress"), { value: played, max: total });
    if (error) return say(stopped ? "The study was stopped." : error);
    if (ready) break;
    say(`${played} of ${total} bot games played, with those between bot levels…`);
    await pause(POLL);
  }
  const report = await insist(() => readReport(`/api${path}/report.html`), say, wanted);
  if (!report) return;
  byId("findings").replaceChildren(...report);
  byId("report").setAttribute("href", `/api${path}/report.html`);
  byId("rows").setAttribute("href", `/api${path}/games.csv`);
  byId("ready").hidden = false;
  say("The report is ready.");
}

function followAddress() {
  if (!studyId()) return;
  follow(studyId()).catch((error) => {
    byId("stopping").hidden = true;
    say(error.message);
  });
}

/** Keep the form and its board for a reload of this tab. @param {object} [more] @param {string} [url] */
function remember(more, url) {
  const asked = Object.fromEntries(new FormData(form));
  const numbers = { pathToVary, typed: Object.fromEntries(values.typed) };
  history.replaceState({ ...history.state, asked, handed, handedDraft, ...numbers, ...more }, "", url);
}

async function start() {
  const { value: subject, text: title } = fields.edition.selectedOptions[0];
  const content = contentOf(subject);
  const offer = await currentOffer(playableDraft);
  showChoices(offer);
  const { set } = await values.accepted();
  const typed = fields.vary.value && fields.values.value.replace(/,\s*$/, "").trim();
  if (fields.vary.value && !typed) throw new Error("Give the values to compare, such as 6, 8, 10 or 6..10.");
  const study = {
    game: offer.game,
    options: values.typed.size ? { ...offer.options, set } : offer.options,
    players: Number(fields.players.value),
    games: Number(fields.games.value),
    bot: fields.bot.value,
  };
  const { id } = await api("POST", "/studies", { ...study, vary: fields.vary.value, typed });
  const varied = fields.vary.value && `, ${values.valueAt(fields.vary.value)?.name ?? fields.vary.value} = ${typed}`;
  const changed = values.typed.size ? ", with changed numbers" : "";
  const bots = study.bot === "master" ? "master bots without search" : `${study.bot} bots`;
  addStudy(id, `${title}: ${study.players} players, ${study.games} games, ${bots}${changed}${varied}`);
  remember({ subject, studied: JSON.stringify(content) }, `/lab#${id}`);
  followAddress();
}

async function openGame() {
  const { row } = /** @type {any} */ (byId("replay")).elements;
  const record = await api("GET", `/studies/${studyId()}/games/${row.value}`);
  await setUp(await api("POST", "/files", new Blob([JSON.stringify(record)])));
}

/** Fill the form as it was before a reload. @param {Record<string, string>} asked @param {Record<string, string>} typed */
async function refill({ edition, players, vary: varied, ...rest }, typed) {
  select(fields.edition, edition);
  for (const [name, value] of Object.entries(rest)) fields[name].value = value;
  await showSubject();
  select(fields.players, players);
  select(fields.vary, varied);
  if (Object.keys(typed).length) await values.load(typed);
}

const startOnce = attempt(once(start));
form.addEventListener("submit", startOnce);
fields.start.disabled = false;
form.addEventListener("input", () => remember());
on("replay", "submit", once(openGame));
on(
  "stop",
  "click",
  once(() => stopStudy(studyId())),
);
fields.edition.addEventListener(
  "change",
  attempt(async () => {
    pathToVary = null;
    values.typed.clear();
    await showSubject();
    await values.forget();
    remember();
  }),
);
fields.players.addEventListener("change", () => values.update());
addEventListener("hashchange", () => location.reload());
watchDrafts(() => {
  listSubjects();
  showWhetherOutdated();
  if (document.hasFocus()) attempt(showSubject)();
});
addEventListener("focus", () => showSubject().catch(() => {}));

listSubjects();
watchStudies();
if (address.has("board") && handed) {
  select(fields.edition, readDraft(handedDraft) ? handedDraft : HANDED);
  startOnce();
} else {
  attempt(() => refill(history.state?.asked ?? {}, history.state?.typed ?? {}))();
  followAddress();
}
