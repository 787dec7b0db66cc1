/** The sheets of house content, of a draft or of a file. A draft's follow its editor in another tab. */
import { api } from "./api.js";
import { around, attempt, byId, el, on, options, patchChildren, setMarkup } from "./dom.js";
import { draftTitles, keptDrafts, readDraft, watchDrafts } from "./drafts.js";
import { parsed } from "./storage.js";

const OPENED = "opened";
const PAUSE = 700; // milliseconds, since an editor stores each key that is typed

const list = /** @type {HTMLSelectElement} */ (byId("subject"));
/** @type {{ name: string, content: Blob | Record<string, any> | string } | null} a file, or a draft that is not kept */
let opened = null;
let asked = 0;
let timer = 0;

/** @param {string} chosen */
function listSubjects(chosen) {
  /** @type {[string, string][]} */
  const own = draftTitles(keptDrafts()).map(([id, title]) => [`draft=${id}`, title]);
  if (opened) own.push([OPENED, opened.name]);
  patchChildren(byId("own"), options(own));
  byId("own").hidden = !own.length;
  list.value = chosen;
}

/** @param {string} subject */
async function sheetsOf(subject) {
  const [kind, key] = subject.split("=");
  const kept = kind === OPENED ? opened?.content : readDraft(key)?.content;
  const content = kind === "content" ? await api("GET", `/content/${key}`) : kept;
  if (content === undefined) throw new Error("This browser has no such draft. Choose other sheets, or open a file.");
  if (typeof content === "string" || content instanceof Blob) return api("POST", "/files/sheets", new Blob([content]));
  return api("POST", "/content/sheets", content);
}

/** @param {string} text @param {boolean} [isFault] */
function say(text, isFault) {
  Object.assign(byId("state"), { textContent: text, className: isFault ? "note warn" : "note" });
}

async function show() {
  const [number, name] = [++asked, list.selectedOptions[0]?.text];
  if (list.value) history.replaceState(null, "", list.value === OPENED ? "/sheets" : `#${list.value}`);
  say("Drawing…");
  const found = await sheetsOf(list.value).catch((error) => ({ fault: error.message }));
  if (number !== asked) return;
  const { fault = "", title = "Sheets", html = "", warnings = [] } = found;
  say(fault && name ? `${name} cannot be drawn. ${fault}` : fault, true);
  setMarkup(byId("sheets"), html);
  byId("warnings").replaceChildren(...warnings.map((/** @type {string} */ text) => el("li", {}, `Warning: ${text}`)));
  byId("print").toggleAttribute("disabled", !html);
  document.title = title;
}

function followAddress() {
  const handed = new URLSearchParams(location.hash.slice(1));
  const content = parsed(handed.get("unkept"));
  if (content) opened = { name: handed.get("name") ?? "Untitled", content };
  const named = ["content", "draft"].find((kind) => handed.has(kind));
  listSubjects(content ? OPENED : named ? `${named}=${handed.get(named)}` : list.options[0].value);
  return show();
}

on("subject", "change", show);
on("print", "click", () => print());
on("file", "change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  opened = { name: file.name, content: new Blob([await file.arrayBuffer()]) };
  target.value = ""; // so that the same file can be chosen again, once it is mended
  listSubjects(OPENED);
  await show();
});
// The address names the subject, so the contents only scroll.
on("sheets", "click", (event) => {
  const target = around(event, "a")?.getAttribute("href");
  if (!target) return;
  event.preventDefault();
  byId(target.slice(1)).scrollIntoView();
});
watchDrafts(() => {
  const isDraft = list.value.startsWith("draft=");
  listSubjects(list.value);
  clearTimeout(timer);
  if (isDraft) timer = setTimeout(attempt(show), PAUSE);
});
addEventListener("hashchange", attempt(followAddress));
attempt(followAddress)();
