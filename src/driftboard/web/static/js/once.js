/** One click or key does a thing once, however often it is repeated. */

import { around, clearError } from "./dom.js";

const DOUBLE = { milliseconds: 450, pixels: 40 };

/** @type {MouseEvent | null} */
let lastClick = null;
/** @type {KeyboardEvent | null} */
let lastKey = null;
/** @type {{ click: MouseEvent | null, key: KeyboardEvent | null }} those whose second half is dropped */
let spent = { click: null, key: null };
let finger = false;
/** @type {string | undefined} that of the latest click or key */
let lastSeries;

/** Whether the latest click was a tap. Safari and Firefox do not say so in the click itself. */
export const byFinger = () => finger;

/** Drop the second half of the double click or double Enter in hand: it would land on whatever the first has drawn. */
export function ignoreRepeat() {
  spent = { click: lastClick, key: lastKey };
}

/**
 * An action that sends, creates or opens something. It is not begun again until the promise that it returns is settled,
 * nor by the second half of a double click. As a listener for "submit", it also keeps the form from leaving the page.
 * @template {unknown[]} A
 * @param {(...given: A) => unknown} action
 * @returns {(...given: A) => Promise<void>}
 */
export function once(action) {
  let busy = false;
  return async (...given) => {
    if (given[0] instanceof Event && given[0].type === "submit") given[0].preventDefault();
    if (busy) return;
    busy = true;
    ignoreRepeat();
    clearError();
    try {
      await action(...given);
    } finally {
      busy = false;
    }
  };
}

const LONGEST_LEAVING = 15000; // nothing tells a page that the user has stopped the next one from loading

/**
 * Go to another page. This one takes clicks until that has loaded, so whatever awaits this stays busy until then.
 * @param {string} address @returns {Promise<unknown>} settled if the user comes back, or never left
 */
export function leaveFor(address) {
  location.href = address;
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, LONGEST_LEAVING);
  });
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A real table's keys belong to a series, such as the cubes of a setup. @param {EventTarget | null} node */
export function seriesOf(node) {
  const key = node instanceof Element ? node.closest("[data-moves]:not(.correcting *)") : null;
  return key?.closest("[data-series]")?.getAttribute("data-series") ?? undefined;
}

/** In one series, "red, red" is two cubes, however quick. @param {Event} event */
const goesOnWithSeries = (event) => lastSeries !== undefined && seriesOf(event.target) === lastSeries;

/** @param {MouseEvent} event */
function repeatsClick(event) {
  const first = spent.click;
  return (
    first !== null &&
    !goesOnWithSeries(event) &&
    (finger || event.detail > 1) &&
    event.timeStamp - first.timeStamp < DOUBLE.milliseconds &&
    Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE.pixels
  );
}

/** @param {MouseEvent} click */
function filterClick(click) {
  if (!click.detail) return; // a key
  if (repeatsClick(click)) return drop(click);
  [lastClick, lastKey, lastSeries] = [click, null, seriesOf(click.target)];
  spent = { click: null, key: null };
}

/**
 * On the same control, or across a dialog that has opened or closed. Elsewhere it is a quick player's next step.
 * @param {KeyboardEvent} key
 */
function repeatsEnter(key) {
  const first = spent.key;
  if (first?.key !== "Enter" || key.timeStamp - first.timeStamp >= DOUBLE.milliseconds) return false;
  if (goesOnWithSeries(key)) return false;
  return key.target === first.target || around(key, "dialog") !== around(first, "dialog");
}

/** @param {KeyboardEvent} key */
function filterKey(key) {
  if (key.key === "Enter" && (key.repeat || repeatsEnter(key)) && !around(key, "textarea")) return drop(key);
  [lastClick, lastKey, lastSeries] = [null, key, seriesOf(key.target)];
  spent = { click: spent.click, key: null };
}

addEventListener("pointerdown", (event) => (finger = event.pointerType !== "mouse"), true);
addEventListener("click", filterClick, true);
addEventListener("keydown", filterKey, true);
// A list opens before any click.
addEventListener("mousedown", (e) => e.target instanceof HTMLSelectElement && repeatsClick(e) && drop(e), true);
// Text can come without keys: pasted, dictated or from a phone's keyboard.
addEventListener("input", () => (spent.key = null), true);
