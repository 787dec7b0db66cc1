/** The component editor. Its forms edit a draft's keys, and the server checks them and words the cards. */

import {
  around,
  attempt,
  button,
  byId,
  el,
  Form,
  isAsking,
  offerStarts,
  offerText,
  offerUndo,
  on,
  Shelf,
  takeEarlyFiles,
  watchFindings,
  withNames,
} from "/static/editor-kit.js";
import { Desk } from "./desk.js";
import { faultsIn, placeNamed } from "./faults.js";
import { Fields } from "./fields.js";
import { blank, COMPONENTS, STARTS } from "./files.js";
import { Preview } from "./preview.js";
import { firstDifference, whereIs } from "./sections.js";
import { told } from "./served.js";
import { TileForm, TILES } from "./tiles.js";

let fault = "";

const shelf = new Shelf(blank);
const desk = new Desk(shelf, render);
const form = new Form(byId("fields"));
const tileForm = new TileForm(render, () => desk.next());
const preview = new Preview(render);
const showText = offerText(shelf, COMPONENTS);
// What is taken back may lie on another tab.
const showUndo = offerUndo(shelf, (before) => desk.goTo(firstDifference(before, shelf.draft.kept.content)));
const check = watchFindings(shelf, {
  sound: "The components are playable.",
  worded: (finding) =>
    faultsIn(finding).flatMap(({ place, text }, n) => {
      const where = whereIs(place) ? place : placeNamed(shelf.draft.data, text);
      return [
        n > 0 && el("br"),
        withNames(shelf.draft.data, text),
        whereIs(where) && button("Show", () => desk.goTo(where), "quiet"),
      ];
    }),
  found(text) {
    fault = text;
    render();
  },
});

function showForms() {
  const { draft } = shelf;
  const { section, entry } = desk;
  preview.show(draft, entry < 0 ? undefined : section.preview, entry);
  const faults = [preview.fault, fault].filter(Boolean).flatMap(faultsIn);
  const fields = new Fields(draft, faults);
  desk.show(faults);
  form.show(entry < 0 ? [] : section.controls(fields, entry), draft);
  tileForm.show(fields, section === TILES ? entry : -1);
  byId("entry").dataset.section = section.title;
  byId("guide").hidden = !section.hasEffects || entry < 0;
}

function render() {
  if (!shelf.draft.isText) showForms();
  showUndo();
  shelf.show();
  showText();
  check();
}

/** Cells that are pasted outside a field are meant as rows. @param {ClipboardEvent} event */
function pasteAsRows(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const isTyping = around(event, "input, textarea") && !/\t.*\S/.test(text);
  if (shelf.draft.isText || isAsking() || isTyping || !desk.section.noun || !text.trim()) return;
  event.preventDefault();
  return desk.paste(text);
}

on("to-findings", "click", () => byId("play").scrollIntoView({ block: "start" }));
addEventListener("paste", attempt(pasteAsRows));
byId("guide").lastElementChild?.append(...told.guide.map((line) => el("li", {}, line)));
offerStarts(shelf, COMPONENTS, STARTS);
shelf.onChange = render;
render();
form.resume();
takeEarlyFiles();
