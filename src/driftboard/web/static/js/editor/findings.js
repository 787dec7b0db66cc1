/** Checking the draft as it changes, and what can be done with it. */

import { attempt, byId, download, el, on } from "../dom.js";
import { checkDraft, playableDraft } from "../drafts.js";
import { leaveFor, once } from "../once.js";
import { insist } from "../retrying.js";
import { setUp } from "../setup.js";
import { plainToml } from "./toml.js";

const PAUSE = 200;

/**
 * @typedef {object} Telling how an editor shows its findings
 * @property {string} sound what it says of a draft without faults
 * @property {(text: string) => import("../dom.js").Child | import("../dom.js").Child[]} worded a finding, for its forms
 * @property {(fault: string) => void} found
 */

/** @param {import("../drafts.js").Verdict} findings @param {import("./draft.js").Draft} draft @param {Telling} telling */
function lines({ fault, lacks, warnings }, draft, { sound, worded }) {
  // Whoever edits the text needs its keys.
  const plainly = (/** @type {string} */ text) => (draft.isText ? text : worded(text));
  const unfinished = lacks.length ? `Unfinished: ${lacks.join("; ")}.` : "";
  return [
    fault
      ? el("li", { class: "warn" }, "Fault: ", plainly(fault))
      : el("li", { class: unfinished && "warn" }, unfinished || sound),
    ...warnings.filter((text) => !lacks.includes(text)).map((text) => el("li", {}, "Warning: ", plainly(text))),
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
 * @param {import("./shelf.js").Shelf} shelf @param {Telling} telling
 * @returns {() => void} a function to call after each change
 */
export function watchFindings(shelf, telling) {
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
    byId("findings").replaceChildren(...lines(findings, shelf.draft, telling));
    telling.found(findings.fault);
  }

  async function save() {
    const { draft } = shelf;
    const { json } = draft;
    download(`${draft.kept.name}.toml`, await textOf(draft));
    draft.downloaded = json;
  }

  async function study() {
    const { kept, isStored } = shelf.draft;
    const { game, edition, name, players, options } = await playableDraft(kept.content);
    const handed = new URLSearchParams({ board: JSON.stringify({ game, edition, name, players, options }) });
    if (isStored) handed.set("draft", kept.id); // so that the lab sees later changes
    await leaveFor(`/lab#${handed}`);
  }

  function showSheets() {
    const { kept, isStored, json } = shelf.draft;
    const handed = new URLSearchParams(isStored ? { draft: kept.id } : { name: kept.name, unkept: json });
    open(`/sheets#${handed}`);
  }

  on("sheets", "click", once(showSheets));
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
