/** What the dock has to say besides whose turn it is. Each subject has a place of its own. */

import { byId, el } from "../dom.js";

/** @typedef {{ text: string, buttons?: (Element | false)[], putAway?: () => unknown }} Callout */

/** @type {Map<string, { node: HTMLElement, text: string }>} */
const shown = new Map();

/** It is drawn again only when its words change, so that a click never misses. @param {string} subject @param {Callout | null} callout */
export function callOut(subject, callout) {
  const old = shown.get(subject);
  if (old?.text === callout?.text) return;
  old?.node.remove();
  shown.delete(subject);
  if (callout) {
    const { text, buttons = [], putAway: click } = callout;
    const close = click && el("button", { type: "button", class: "quiet", "aria-label": "Put away", click }, "✕");
    const node = el("div", { class: "callout", "data-subject": subject }, el("p", {}, text), buttons, close);
    shown.set(subject, { node, text });
    byId("word").append(node);
  }
  byId("word").hidden = !shown.size;
}
