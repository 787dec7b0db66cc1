/** A guide's lessons. */

import { byId, el } from "../dom.js";

/** @param {import("./session.js").Session} session */
export function showLesson(session) {
  session.watchers.push(({ lesson }) => {
    byId("lesson").hidden = !lesson;
    if (lesson) byId("lesson").replaceChildren(el("b", {}, lesson.title), el("p", {}, lesson.text));
  });
}
