/** The game's own panels, with a strip that jumps to each. The one that a decision needs comes into sight by itself. */

import { button, byId, el, setMarkup } from "../dom.js";

/** @param {import("./session.js").Session} session */
export function showPanels(session) {
  const [list, strip] = [byId("panels"), byId("jumps")];
  /** @type {Map<string, HTMLElement>} */
  const panels = new Map();
  let needed = "";

  session.watchers.push((scene) => {
    const shown = scene.panels.map(({ title, body }) => {
      const panel = panels.get(title) ?? el("section", { class: "panel" }, el("h2", {}, title), el("div"));
      panels.set(title, panel);
      setMarkup(panel.children[1], body);
      return panel;
    });
    if (shown.length !== list.children.length || shown.some((panel, n) => panel !== list.children[n])) {
      list.replaceChildren(...shown);
      const jumps = scene.panels.map(({ title }, n) => button(title, () => shown[n].scrollIntoView(), "quiet"));
      strip.replaceChildren(...jumps);
      strip.hidden = shown.length < 2;
    }
    const panel = scene.needs_panel !== needed && panels.get(scene.needs_panel);
    if (panel) list.scrollTop = panel.offsetTop; // does nothing on a phone, where the page itself scrolls
    needed = scene.needs_panel;
  });
}
