/** The game's own panels, with a strip that jumps to each. The one that a decision needs comes into sight by itself. */

import { button, byId, el, patchMarkup } from "../dom.js";
import { small } from "./sheets.js";

/** @param {HTMLElement} place @param {HTMLElement[]} panels @returns {boolean} whether they had to be laid anew */
function lay(place, panels) {
  const same = panels.length === place.children.length && panels.every((panel, n) => panel === place.children[n]);
  if (!same) place.replaceChildren(...panels);
  return !same;
}

/** @param {import("./session.js").Session} session */
export function showPanels(session) {
  const [list, shelf, strip] = [byId("panels"), byId("shelf"), byId("jumps")];
  /** @type {Map<string, HTMLElement>} */
  const panels = new Map();
  let needed = "";

  /** @param {{ title: string, body: string }} content */
  function drawn({ title, body }) {
    const panel = panels.get(title) ?? el("section", { class: "panel" }, el("h2", {}, title), el("div"));
    panels.set(title, panel);
    patchMarkup(panel.children[1], body);
    return panel;
  }

  /** @param {string} title */
  function scrollTo(title) {
    const panel = panels.get(title);
    if (panel?.parentElement === list) list.scrollTop = panel.offsetTop;
  }

  function draw() {
    const { scene } = session;
    const shelved = scene.panels.filter((panel) => panel.shelf && !small.matches);
    const listed = scene.panels.filter((panel) => !shelved.includes(panel));
    lay(shelf, shelved.map(drawn));
    shelf.hidden = !shelved.length;
    if (lay(list, listed.map(drawn))) {
      strip.replaceChildren(...listed.map(({ title }) => button(title, () => scrollTo(title), "quiet")));
      strip.hidden = listed.length < 2;
    }
    if (scene.needs_panel !== needed) scrollTo(scene.needs_panel);
    needed = scene.needs_panel;
  }

  session.watchers.push(draw);
  small.addEventListener("change", draw);
  new ResizeObserver(() => small.matches && scrollTo(needed)).observe(list); // its sheet has opened
}
