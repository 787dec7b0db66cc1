/** The list of studies: those that this browser has started, and on a server of one's own, all that it has. */

import { api, ApiError } from "../api.js";
import { dialog } from "../dialogs.js";
import { button, byId, el, patchChildren } from "../dom.js";
import { once } from "../once.js";
import { parsed, recall, store } from "../storage.js";

const KEY = "driftboard.studies";
const MOST_KEPT = 100;
const POLL = 2000;

/**
 * @typedef {{ id: string, title: string, started: number }} Listed
 * @typedef {{ text: string, phase: "unknown" | "running" | "ready" | "cut off" | "gone" }} State
 * @typedef {object} Progress
 * @property {number} played
 * @property {number} total
 * @property {boolean} ready
 * @property {string} error
 * @property {boolean} stopped
 * @property {boolean} [waiting]
 * @property {string} [title]
 */

/** @type {Map<string, State>} */
const states = new Map();
/** @type {Listed[]} those that only the server listed */
let others = [];
/** @type {(id: string) => void} */
let changed = () => {};
const isSettled = (/** @type {string} */ id) => ["ready", "cut off", "gone"].includes(states.get(id)?.phase ?? "");

/** @returns {Listed[]} */
function own() {
  const kept = parsed(recall(KEY));
  return Array.isArray(kept) ? kept.filter((study) => typeof study?.id === "string") : [];
}

/** The newest first. */
function listed() {
  const byKey = new Map([...others, ...own()].map((study) => [study.id, study]));
  return [...byKey.values()].sort((one, other) => other.started - one.started);
}

/** @param {Progress} progress @returns {State} */
export function stateOf({ played, total, ready, error, stopped, waiting }) {
  if (ready) return { text: "Ready", phase: "ready" };
  if (error) return { text: stopped ? `Stopped at ${played} of ${total} games` : `Failed: ${error}`, phase: "cut off" };
  return { text: waiting ? "Waiting for another study" : `Running: ${played} of ${total} games`, phase: "running" };
}

/** @param {Listed} study */
function entry(study) {
  const { id, title, started } = study;
  const phase = states.get(id)?.phase ?? "unknown";
  const when = new Date(started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const [stop, resume] = [once(() => stopStudy(id)), once(() => resumeStudy(id))];
  return el(
    "li",
    { "data-study": id },
    phase === "gone" ? el("span", {}, title) : el("a", { href: `/lab#${id}` }, title),
    el("span", { class: "note" }, `${when} · `, el("span", { class: "state" })),
    phase === "running" && button("Stop", stop),
    phase === "cut off" && button("Go on", resume),
    isSettled(id) && button("Delete", () => askToDelete(study)),
  );
}

function show() {
  const studies = listed();
  const list = byId("studies");
  patchChildren(list, studies.map(entry));
  // Apart from the entries, so that a count that rises does not take the focus from Stop.
  list.querySelectorAll(".state").forEach((node, n) => {
    node.textContent = states.get(studies[n].id)?.text ?? "Asking the server…";
  });
  byId("recent").hidden = !studies.length;
}

/** @param {string} id @param {Progress} progress */
export function noteProgress(id, progress) {
  if (!isSettled(id) || progress.ready) states.set(id, stateOf(progress)); // an answer may have been overtaken
  show();
}

/** @param {string} id */
export async function stopStudy(id) {
  noteProgress(id, await api("POST", `/studies/${id}/stop`));
}

/** @param {string} id */
export async function resumeStudy(id) {
  states.set(id, stateOf(await api("POST", `/studies/${id}/resume`)));
  show();
  changed(id);
}

/** @param {Listed} study */
function askToDelete({ id, title }) {
  async function submit() {
    if (states.get(id)?.phase !== "gone") await api("DELETE", `/studies/${id}`);
    store(KEY, JSON.stringify(own().filter((study) => study.id !== id)));
    others = others.filter((study) => study.id !== id);
    show();
    changed(id);
  }
  const question = el("p", {}, `“${title}” will be deleted, with its report and its games.`);
  return dialog("Delete the study?", [question], { accept: "Delete it", submit });
}

/** @param {string} id @param {string} title */
export function addStudy(id, title) {
  store(KEY, JSON.stringify([{ id, title, started: Date.now() }, ...own()].slice(0, MOST_KEPT)));
  show();
}

/** @param {Listed} study */
async function ask({ id }) {
  if (isSettled(id)) return;
  try {
    noteProgress(id, await api("GET", `/studies/${id}`));
  } catch (error) {
    if (error instanceof ApiError && error.status === 404)
      states.set(id, { text: "The server no longer has it", phase: "gone" });
    else if (!isSettled(id)) states.set(id, { text: "The server does not answer", phase: "unknown" });
  }
}

async function poll() {
  await Promise.all(listed().map(ask));
  show();
  setTimeout(poll, POLL);
}

/**
 * Keep the list up to date, also with studies that other tabs start.
 * @param {(id: string) => unknown} listener hears of one that goes on, or is deleted
 */
export async function watchStudies(listener) {
  changed = listener;
  show();
  /** @type {(Progress & Listed)[]} */
  const all = await api("GET", "/studies").catch(() => []);
  others = all.map(({ id, title, started }) => ({ id, title, started: 1000 * started }));
  for (const study of all) if (!states.has(study.id)) states.set(study.id, stateOf(study));
  await poll();
}
