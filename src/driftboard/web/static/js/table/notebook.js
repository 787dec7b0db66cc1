/** A seat's private notes. They are saved as they are typed, and until the server has them, the browser does. */

import { ApiError } from "../api.js";
import { dialog } from "../dialogs.js";
import { el } from "../dom.js";
import { once } from "../once.js";
import { discard, parsed, recall, store } from "../storage.js";

const PAUSE = 700; // milliseconds after the last key

/** Both, where two devices have written at once. @param {string} theirs @param {string} ours */
const merged = (theirs, ours) => (ours.includes(theirs) ? ours : `${theirs}\n\n${ours}`);

export const openNotebook = once(async (/** @type {import("./session.js").Session} */ session) => {
  const seat = session.scene.viewer ?? session.seats[0];
  const draftKey = `driftboard.notebook.${session.id}.${seat}`;
  const fetchNotes = async () => (await session.call("GET", "/notes", undefined, seat)).text;
  const status = el("p", { class: "note", role: "status" }, "Only you can read these, on any of your devices.");
  const field = el("textarea", { rows: 10, "aria-label": "Your notes" });
  /** @type {{ text: string, was: string } | null} */
  const draft = parsed(recall(draftKey));
  let was = draft?.was ?? (await fetchNotes());
  field.value = draft?.text ?? was;
  let timer = 0;
  let saving = Promise.resolve();

  /** @returns {Promise<void>} */
  async function send() {
    const text = field.value;
    if (text === was) return discard(draftKey);
    try {
      was = (await session.call("PUT", "/notes", { text, was }, seat)).text;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      was = await fetchNotes();
      field.value = merged(was, field.value);
      return send();
    }
    if (field.value === text) discard(draftKey);
    status.textContent = "Saved. Only you can read these.";
  }

  function save() {
    clearTimeout(timer);
    saving = saving.then(send).catch((error) => {
      status.textContent = `Not saved yet, but kept in this browser. ${error.message}`;
    });
    return saving;
  }

  field.addEventListener("input", () => {
    store(draftKey, JSON.stringify({ text: field.value, was }));
    status.textContent = "Saving…";
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE);
  });
  if (draft) save();
  await dialog(session.seats.length > 1 ? `${session.scene.seats[seat].name}'s notes` : "Private notes", [
    field,
    status,
  ]);
  await save();
});
