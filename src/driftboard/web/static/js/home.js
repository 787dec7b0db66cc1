/** The home page. */

import { api } from "./api.js";
import { around, attempt, byId, on } from "./dom.js";
import { openPrivateLink, pastePrivateLink, showPrivateLink } from "./me.js";
import { listMyGames } from "./my-games.js";
import { openNotices } from "./notices.js";
import { once } from "./once.js";
import { library, pace, setUp, sitDown } from "./setup.js";

/** A card's Learn or Play. They share one guard, since each leads away from this page. */
const begin = once(async (/** @type {Event} */ event) => {
  const { game, edition } = around(event, "[data-game]")?.dataset ?? {};
  if (around(event, "[data-learn]")) return sitDown(await api("POST", "/guides", { game, edition, pace: pace() }));
  const { editions, boards } = await library();
  const offer = [...editions, ...boards].find((one) => one.game === game && (one.board ?? one.edition) === edition);
  if (offer) await setUp(offer);
});

for (const button of document.querySelectorAll("[data-learn], [data-start]"))
  button.addEventListener("click", attempt(begin));

/** Offer a faulty file to its game's editor, which reads it from the address. @param {File} file */
async function offerEditor(file) {
  const { game, seems, fault, text } = await api("POST", "/files/draft", file);
  const editor = document.querySelector(`nav a[href='/editor/${game ?? (/\.toml$/i.test(file.name) && seems)}']`);
  if (!fault || !editor || !byId("file-fault").textContent?.startsWith(file.name)) return;
  byId("mend").setAttribute("href", `${editor.getAttribute("href")}#${new URLSearchParams({ file: file.name, text })}`);
  byId("mend").textContent = `Mend it in the ${editor.textContent?.toLowerCase()}`;
  byId("file-mend").hidden = false;
}

on("file", "change", async ({ target }) => {
  const [file] = target.files;
  byId("file-fault").textContent = "";
  byId("file-mend").hidden = true;
  if (!file) return;
  target.value = ""; // so that the same file can be chosen again, once it is mended
  try {
    await setUp(await api("POST", "/files", file));
  } catch (error) {
    byId("file-fault").textContent = `${file.name}: ${/** @type {Error} */ (error).message}`;
    await offerEditor(file).catch(() => {}); // the fault is shown already
  }
});

/** A private link's key leaves the address at once, so that it is not shared or shown by accident. */
async function welcome() {
  const key = new URLSearchParams(location.hash.slice(1)).get("me");
  if (key !== null) history.replaceState(null, "", "/");
  try {
    if (key !== null) await openPrivateLink(key);
  } finally {
    await listMyGames();
  }
}

// One at a time, or a newcomer's first two requests would each make a person.
let greeted = attempt(welcome)();
const greet = () => (greeted = greeted.then(() => attempt(welcome)()));
const refresh = () => (greeted = greeted.then(listMyGames).catch(() => {}));

on("private-link", "click", async () => {
  await showPrivateLink();
  await refresh();
});
on(
  "notices",
  "click",
  once(() => openNotices()),
);
on(
  "bring-games",
  "click",
  once(async () => (await pastePrivateLink()) && refresh()),
);
addEventListener("hashchange", greet);
addEventListener("pageshow", (event) => event.persisted && greet());
addEventListener("focus", refresh);
setInterval(refresh, 20000);
