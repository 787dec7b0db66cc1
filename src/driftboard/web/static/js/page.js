/** What every page has: the theme switch, and explanations on hover, focus or tap. */

import { around, byId, on, showOnTop } from "./dom.js";
import { preference } from "./keyring.js";

const root = document.documentElement;
if (preference("theme")) root.dataset.theme = preference("theme");
on("theme", "click", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = preference("theme", dark ? "light" : "dark");
});

const tip = byId("tip");
let timer = 0;

export function hideTip() {
  clearTimeout(timer);
  tip.hidden = true;
}

/** @param {HTMLElement | null} source @param {number} delay */
function explain(source, delay) {
  hideTip();
  if (!source) return;
  timer = setTimeout(() => {
    if (!source.isConnected) return;
    tip.textContent = source.dataset.tip ?? "";
    showOnTop(tip);
    const { left, top, width, bottom } = source.getBoundingClientRect();
    const x = Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - 4);
    tip.style.left = `${Math.max(4, x)}px`;
    tip.style.top = `${top > tip.offsetHeight + 10 ? top - tip.offsetHeight - 6 : bottom + 6}px`;
  }, delay);
}

document.addEventListener("pointerover", (event) => {
  if (event.pointerType === "mouse") explain(around(event, "[data-tip]"), 450);
});
document.addEventListener("focusin", (event) => explain(around(event, "[data-tip]:focus-visible"), 200));
document.addEventListener("click", (event) => explain(around(event, "[data-tip]:not([data-moves], [data-pick])"), 0));
document.addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
document.addEventListener("scroll", hideTip, true);
