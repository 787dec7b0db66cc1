/** Checking the draft as it changes, and what can be done with it. */

import {
  attempt,
  byId,
  checkDraft,
  download,
  el,
  insist,
  leaveFor,
  on,
  once,
  playableDraft,
  setUp,
} from "/static/editor-kit.js";
import { withNames } from "./box.js";
import { plainToml } from "./toml.js";

const PAUSE = 200;

/** @param {Awaited<ReturnType<typeof checkDraft>>} findings @param {import("./draft.js").Draft} draft */
function lines({ fault, lacks, warnings }, draft) {
  // Whoever edits the text needs its keys.
  const plainly = (/** @type {string} */ text) => (draft.isText ? text : withNames(draft.map, text));
  const verdict = fault ? `Fault: ${plainly(fault)}` : lacks.length ? `Unfinished: ${lacks.join("; ")}.` : "";
  return [
    el("li", { class: verdict && "warn" }, verdict || "The board is playable."),
    ...warnings.filter((text) => !lacks.includes(text)).map((text) => el("li", {}, `Warning: ${plainly(text)}`)),
  ];
}

/** A draft as a file, faulty or not. @param {import("./draft.js").Draft} draft */
export async function textOf({ kept: { content } }) {
  if (typeof content === "string") return content;
  const found = await checkDraft(content).catch(() => null);
  if (!found) return plainToml(content);
  const toml = found.draft_toml ?? found.toml;
  if (!toml) throw new Error(`Mend this first: ${found.fault}.`);
  return toml;
}

/**
 * @param {import("./shelf.js").Shelf} shelf @param {(fault: string) => void} found
 * @returns {() => void} a function to call after each change
 */
export function watchFindings(shelf, found) {
  let timer = 0;
  let latest = "";

  async function show() {
    const asked = latest;
    const say = (/** @type {string} */ text) =>
      byId("findings").replaceChildren(el("li", { class: "warn" }, `Not checked. ${text}`));
    const findings = await insist(
      () => checkDraft(JSON.parse(asked)),
      say,
      () => asked === latest,
    );
    if (!findings) return;
    byId("findings").replaceChildren(...lines(findings, shelf.draft));
    found(findings.fault);
  }

  async function save() {
    const { draft } = shelf;
    const { json } = draft;
    download(`${draft.kept.name}.toml`, await textOf(draft));
    draft.downloaded = json;
  }

  async function study() {
    const { kept, missing } = shelf.draft;
    const { game, edition, name, players, options } = await playableDraft(kept.content);
    const handed = new URLSearchParams({ board: JSON.stringify({ game, edition, name, players, options }) });
    if (missing !== "all" && missing !== "deleted") handed.set("draft", kept.id); // so that the lab sees later changes
    await leaveFor(`/lab#${handed}`);
  }

  on("save", "click", once(save));
  on(
    "play",
    "click",
    once(async () => setUp(await playableDraft(shelf.draft.kept.content))),
  );
  on("study", "click", once(study));
  return () => {
    if (latest === shelf.draft.json) return;
    latest = shelf.draft.json;
    clearTimeout(timer);
    timer = setTimeout(attempt(show), PAUSE);
  };
}
