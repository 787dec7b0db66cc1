/** Checking the draft as it changes, and what can be done with a sound one. */

import { api, attempt, byId, download, el, on, setUp } from "/static/editor-kit.js";

const PAUSE = 200;

/** @param {import("./draft.js").Draft} draft @returns {() => void} a function to call after each change */
export function watchFindings(draft) {
  const check = () => api("POST", "/content/check", draft.map);
  let timer = 0;
  let latest = 0;

  async function show() {
    const number = ++latest;
    const { fault, warnings } = await check();
    if (number !== latest) return;
    const faults = fault ? [el("li", { class: "warn" }, `Fault: ${fault}`)] : [el("li", {}, "The board is playable.")];
    byId("findings").replaceChildren(
      ...faults,
      ...warnings.map((/** @type {string} */ text) => el("li", {}, `Warning: ${text}`)),
    );
  }

  async function sound() {
    const checked = await check();
    if (checked.fault)
      throw new Error(`Mend this first: ${checked.fault}. Your work is kept in this browser meanwhile.`);
    return checked;
  }

  on("save", "click", async () => download(`${draft.map.name}.toml`, (await sound()).toml));
  on("play", "click", async () => setUp(await sound()));
  on("study", "click", async () => {
    const { game, edition, name, players, options } = await sound();
    location.href = `/lab#${new URLSearchParams({ board: JSON.stringify({ game, edition, name, players, options }) })}`;
  });
  return () => {
    clearTimeout(timer);
    timer = setTimeout(attempt(show), PAUSE);
  };
}
