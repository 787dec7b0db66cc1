/** What lies around a real table's keys: the latest entries, the way to correct one, and leaving dice to the server. */

import { button, byId, el, patchMarkup, setMarkup } from "../dom.js";
import { once } from "../once.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ step: number, name: string, picture: string }} Entry
 */

/** @param {Session} session @param {Entry | undefined} entry */
const lookAt = (session, entry) => entry && session.look({ pick: "", step: entry.step });

/** @param {Session} session @param {Entry} entry */
function chip(session, entry) {
  const current = session.scene.entered !== "" && entry.step === session.step;
  const picture = el("span", { class: "shown", "aria-hidden": "true" });
  setMarkup(picture, entry.picture);
  const attributes = { type: "button", "aria-current": current && "true", title: entry.name };
  const name = el("span", { class: entry.picture && "unseen" }, entry.name);
  return el("button", { ...attributes, click: () => lookAt(session, entry) }, picture, name);
}

/** The key of the entry that is being corrected. @param {string} entered */
function markEntered(entered) {
  const keys = /** @type {NodeListOf<HTMLElement>} */ (byId("controls").querySelectorAll("[data-series] [data-moves]"));
  for (const key of keys) {
    if (entered) key.setAttribute("aria-pressed", String(key.dataset.moves === JSON.stringify([entered])));
    else key.removeAttribute("aria-pressed");
  }
}

/** @param {Session} session */
export function showEntries(session) {
  const place = () => session.scene.entries.findIndex((entry) => entry.step === session.step);
  /** @param {string} sign @param {string} name @param {number} way */
  const stepper = (sign, name, way) => {
    const click = () => lookAt(session, session.scene.entries[place() + way]);
    return el("button", { type: "button", class: "stepper", "aria-label": name, click }, sign);
  };
  const roll = once((/** @type {boolean} */ rest) => session.change("/roll", { rest }, null));

  const [earlier, later] = [stepper("‹", "The entry before", -1), stepper("›", "The entry after", 1)];
  const caption = el("small", {}, "Latest");
  const list = el("div", { role: "group", "aria-label": "Entries. Choose one to correct it." });
  const entries = el("div", { id: "entries", hidden: true }, caption, earlier, list, later);
  const was = el("p", { id: "entered", hidden: true });
  const leaving = el("div", { id: "leaving", hidden: true }, [
    el("small", {}, "Leave to the server"),
    button("This one", () => roll(false)),
    button("The rest", () => roll(true)),
  ]);
  const correct = button("Correct", () => lookAt(session, session.scene.entries.at(-1)), "quiet");
  Object.assign(correct, { id: "correct", hidden: true });
  byId("controls").before(was);
  byId("controls").after(entries, leaving);
  byId("undo").before(correct);

  // Before the dock is drawn. Keys that stay the same must stay in the page, or a finger on one would lose its tap.
  session.watchers.unshift((scene) => {
    if (scene.acting && scene.entering) patchMarkup(byId("controls"), scene.controls);
  });

  let listed = "";
  session.watchers.push((scene) => {
    const all = session.scene.entries;
    const asking = scene.acting && scene.entering;
    const correcting = asking && scene.entered !== "";
    byId("table").classList.toggle("entering", asking);
    byId("table").classList.toggle("correcting", correcting);
    entries.hidden = !asking;
    leaving.hidden = !asking || correcting;
    correct.hidden = !all.length || asking || scene.over || session.step !== null || Boolean(session.pick);
    caption.hidden = correcting || !all.length;
    was.hidden = earlier.hidden = later.hidden = !correcting;
    if (!asking) return;
    markEntered(scene.entered);
    was.textContent = correcting ? `Entered: ${all[place()]?.name ?? scene.entered}. Choose what is right.` : "";
    earlier.disabled = place() <= 0;
    later.disabled = place() === all.length - 1;
    const subject = JSON.stringify([session.step, all.map(({ step, name }) => [step, name])]);
    if (subject === listed) return;
    listed = subject;
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...all.map((entry) => chip(session, entry)));
    const current = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
    if (current) list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
    if (hadFocus) current?.focus({ preventScroll: true });
  });
}
