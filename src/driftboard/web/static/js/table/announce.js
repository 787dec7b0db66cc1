/** Telling those who are not looking: the tab's title, a notification, and screen readers. */

import { byId } from "../dom.js";
import { preference } from "../keyring.js";
import { turnText } from "./dock.js";

/** @param {string} text @param {string} tag */
function notify(text, tag) {
  try {
    new Notification(text, { tag }).onclick = () => window.focus();
  } catch {
    // Some phones allow notifications only from a service worker. The title still tells.
  }
}

/** @param {import("./session.js").Session} session */
export function announce(session) {
  let told = Infinity; // the last step that was read out
  let said = "";
  let wasActing = true;
  session.watchers.push((scene) => {
    const turn = turnText(session, scene);
    document.title = `${scene.acting ? "● " : ""}${turn} · ${scene.title}`;
    if (scene.acting && !wasActing && document.hidden && preference("notify"))
      notify(`${turn} in ${scene.title}`, session.id);
    wasActing = scene.acting;
    const news = scene.log.filter((line) => line.step > told).map((line) => line.text);
    const now = `${turn}. ${scene.prompt}`;
    if (news.length || now !== said) byId("announcer").textContent = [...news.slice(-8), now].join(" ");
    [told, said] = [scene.step, now];
  });
}
