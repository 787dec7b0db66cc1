/** Which first-time notes this browser has seen, and whether it wants any. */

import { el } from "../dom.js";
import { preference } from "../keyring.js";

const SEEN = "notes.seen"; // their keys, one on each line
const OFF = "notes.off";

const seen = () => preference(SEEN).split("\n").filter(Boolean);

/** @param {import("./lesson.js").Page[]} pages */
export function unseen(pages) {
  const keys = seen();
  return preference(OFF) ? [] : pages.filter((page) => !keys.includes(page.note));
}

/** @param {import("./lesson.js").Page[]} pages */
export function dismiss(pages) {
  preference(SEEN, [...new Set([...seen(), ...pages.map((page) => page.note)])].join("\n"));
}

export function turnNotesOff() {
  preference(OFF, "yes");
}

/** For the menu: whether notes are shown, and a way to see them all again. @param {import("./session.js").Session} session */
export function noteControls(session) {
  const change = () => {
    preference(OFF, wanted.checked ? "" : "yes");
    return session.refresh();
  };
  const click = () => {
    preference(SEEN, "");
    wanted.checked = true;
    return change();
  };
  /** @type {HTMLInputElement} */
  const wanted = el("input", { type: "checkbox", checked: !preference(OFF), change });
  return [
    el("label", {}, "Explain each new step in games against bots", wanted),
    el("button", { type: "button", click }, "Show all notes again"),
  ];
}
