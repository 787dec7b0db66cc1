/** The lab page's form, which starts a small study. */

import { api } from "./api.js";
import { attempt, byId, on } from "./dom.js";
import { checkDraft, playableDraft, readDraft, watchDrafts } from "./drafts.js";
import { estimating } from "./lab/estimate.js";
import { followAddress, followIfShown, say } from "./lab/following.js";
import { KeyRows, keysOf } from "./lab/keys.js";
import { addStudy, watchStudies } from "./lab/studies.js";
import { HANDED, offer, select, Subjects } from "./lab/subjects.js";
import { once } from "./once.js";
import { insist } from "./retrying.js";
import { library } from "./setup.js";
import { parsed } from "./storage.js";
import { ValuesForm } from "./values.js";

/** @typedef {import("./setup.js").Offer} Offer */

const LONGEST_TITLE = 400;
const form = /** @type {HTMLFormElement} */ (byId("study"));
const fields = /** @type {any} */ (form.elements);

const shipped = /** @type {Awaited<ReturnType<typeof library>>} */ (await insist(library, say, () => true));
byId("running").hidden = true;

const address = new URLSearchParams(location.hash.slice(1));
const before = history.state ?? {};
const subjects = new Subjects(
  [...shipped.editions, ...shipped.boards],
  parsed(address.get("board")) ?? before.handed ?? null, // for when this browser has no draft of it
  address.get("draft") ?? before.handedDraft ?? "",
  before.files ?? [],
);
const estimate = estimating(() => request(checkDraft, soundChanges));
const keys = new KeyRows(changed);
const values = new ValuesForm(async () => subjectOf(await subjects.offerOf(fields.edition.value, checkDraft)), {
  title: "Change or vary any number",
  changed,
  action: { label: "Vary", click: vary },
});
byId("numbers").append(values.node);

/** @param {import("./value-list.js").Value} value */
function vary(value) {
  keys.vary(value);
  changed();
}

/** @param {Offer} chosen */
function subjectOf({ game, options }) {
  if (!options) throw new Error("That draft has faults. Mend them in the editor first.");
  return { game, options, players: Number(fields.players.value) };
}

function listSubjects() {
  offer(
    fields.edition,
    subjects.all().map(({ id, title }) => [id, title]),
  );
}

/** The boards or sets that the chosen one can be compared with. @param {string} game */
function listRivals(game) {
  const content = subjects.editionOf(game)?.settings.find(({ kind }) => kind === "content");
  const isRival = (/** @type {{ id: string, game: string }} */ one) =>
    one.id !== fields.edition.value && one.game === game;
  const rivals = content ? subjects.all().filter(isRival) : [];
  offer(fields.compare, [
    ["", "nothing"],
    ...rivals.map(({ id, title }) => /** @type {[string, string]} */ ([id, title])),
  ]);
  byId("comparing").hidden = !rivals.length;
}

/** The chosen subject, and the one that it is compared with. @param {(content: any) => Promise<any>} check of a draft */
async function showSubjects(check = checkDraft) {
  const subject = fields.edition.value;
  const first = await subjects.offerOf(subject, check);
  if (subject !== fields.edition.value) return [first];
  listRivals(first.game);
  const second = fields.compare.value ? await subjects.offerOf(fields.compare.value, check) : null;
  const shared = (first.players ?? []).filter((count) => second?.players?.includes(count) ?? true);
  const players = shared.length ? shared : (first.players ?? []); // the server then says why they do not go together
  offer(
    fields.players,
    players.map((count) => [count, String(count)]),
  );
  keys.show(keysOf(subjects.editionOf(first.game), players));
  values.node.hidden = !subjects.editionOf(first.game)?.has_values;
  return second ? [first, second] : [first];
}

function showWhetherOutdated() {
  const { subject, studied } = history.state ?? {};
  const now = JSON.stringify(subjects.contentOf(subject));
  byId("outdated").hidden = !studied || !now || now === studied;
}

/** Keep the form and its boards for a reload of this tab. @param {object} [more] @param {string} [url] */
function remember(more, url) {
  const asked = { ...Object.fromEntries(new FormData(form)), skill: fields.skill.checked };
  const { handed, handedDraft, files } = subjects;
  const numbers = { varied: keys.typed(), paths: keys.paths, typed: Object.fromEntries(values.typed) };
  history.replaceState({ ...history.state, asked, handed, handedDraft, files, ...numbers, ...more }, "", url);
}

function changed() {
  remember();
  estimate();
}

/** @param {import("./lab/keys.js").Varied[]} varied @param {string[]} without */
function titleOf(varied, without) {
  const boards = [fields.edition, fields.compare]
    .filter((list) => list.value)
    .map((list) => list.selectedOptions[0].text);
  const parts = [
    !varied.some(({ vary }) => vary === "players") && `${fields.players.value} players`,
    `${fields.games.value} games`,
    fields.bot.value === "master" ? "master bots without search" : `${fields.bot.value} bots`,
    values.typed.size && "with changed numbers",
    without.length && `with and without ${without.join(" and ")}`,
  ];
  const keysVaried = varied.map(({ vary, typed }) => `; ${keys.find(vary)?.name ?? vary} = ${typed}`).join("");
  return `${boards.join(" against ")}: ${parts.filter(Boolean).join(", ")}${keysVaried}`.slice(0, LONGEST_TITLE);
}

/** Like `values.accepted`, but it leaves the focus where it is. */
async function soundChanges() {
  const checked = values.checked;
  if (Object.keys(checked.faults).length) throw new Error("One of the changed numbers has a fault.");
  return checked;
}

/**
 * @param {(content: any) => Promise<any>} check of a draft
 * @param {() => Promise<import("./values.js").Checked>} changes
 */
async function request(check, changes) {
  const [{ game, options, players }, second] = (await showSubjects(check)).map(subjectOf);
  const { set } = await changes();
  const [varied, without] = [keys.varied(), String(fields.without.value).match(/[^,\s][^,]*/g) ?? []];
  if (!fields.games.validity.valid) throw new Error("Give the number of games for each variant, from 1.");
  return {
    game,
    options: values.typed.size ? { ...options, set } : options,
    players,
    games: Number(fields.games.value),
    bot: fields.bot.value,
    ...varied[0],
    also: varied.slice(1),
    compare: second?.options,
    without,
    skill_games: fields.skill.checked ? undefined : 0,
    title: titleOf(varied, without),
  };
}

async function start() {
  const subject = fields.edition.value;
  const content = subjects.contentOf(subject);
  const study = await request(playableDraft, () => values.accepted());
  const { id } = await api("POST", "/studies", study);
  addStudy(id, study.title);
  remember({ subject, studied: JSON.stringify(content) }, `/lab#${id}`);
  showWhetherOutdated();
  followAddress();
}

async function changeSubject() {
  keys.paths = [];
  values.typed.clear();
  await showSubjects();
  await values.forget();
  changed();
}

/** The first of one's own files is studied, and a further one is compared with it. @param {{ target: any }} event */
async function addFile({ target }) {
  const [file] = target.files;
  if (!file) return;
  target.value = ""; // so that the same file can be chosen again, once it is mended
  const note = Object.assign(byId("file-note"), { hidden: false, className: "note", textContent: "" });
  try {
    const subject = await subjects.add(file);
    const isSecond = fields.edition.selectedOptions[0].text.endsWith("(your file)") && subject !== fields.edition.value;
    listSubjects();
    await showSubjects();
    if (isSecond) select(fields.compare, subject);
    if (fields.compare.value !== subject) select(fields.edition, subject);
    note.textContent = `${file.name} is now chosen under “${fields.compare.value === subject ? "Compare it with" : "Game"}”.`;
    await (fields.compare.value === subject ? showSubjects().then(changed) : changeSubject());
  } catch (error) {
    Object.assign(note, {
      className: "note warn",
      textContent: `${file.name}: ${/** @type {Error} */ (error).message}`,
    });
  }
}

/** Fill the form as it was before a reload. */
async function refill() {
  const { edition, compare, players, bot = "easy", games = 100, without = "", skill = true } = before.asked ?? {};
  select(fields.edition, edition);
  select(fields.bot, bot);
  [fields.games.value, fields.without.value, fields.skill.checked] = [games, without, skill];
  keys.paths = before.paths ?? [];
  await showSubjects();
  select(fields.compare, compare);
  if (fields.compare.value) await showSubjects();
  select(fields.players, players);
  keys.refill(before.varied ?? []);
  if (Object.keys(before.typed ?? {}).length) await values.load(before.typed);
  estimate();
}

const startOnce = attempt(once(start));
form.addEventListener("submit", startOnce);
fields.start.disabled = false;
form.addEventListener("input", changed);
byId("keys").addEventListener("change", () => remember());
on("own-file", "change", addFile);
fields.edition.addEventListener("change", attempt(changeSubject));
fields.compare.addEventListener(
  "change",
  attempt(() => showSubjects()),
);
fields.players.addEventListener("change", () => values.update());
addEventListener("hashchange", () => location.reload());
watchDrafts(() => {
  listSubjects();
  showWhetherOutdated();
  if (document.hasFocus()) attempt(() => showSubjects())();
});
addEventListener("focus", () => showSubjects().catch(() => {}));

listSubjects();
watchStudies(followIfShown);
if (address.has("board") && subjects.handed) {
  select(fields.edition, readDraft(subjects.handedDraft) ? subjects.handedDraft : HANDED);
  startOnce();
} else {
  attempt(refill)();
  showWhetherOutdated();
  followAddress();
}
