/** Watching moves again, one by one: those since the viewer's last turn, or all from the position on show. */

import { byId, on } from "../dom.js";
import { pause } from "./cues.js";
import { motionDone } from "./motion.js";
import { openSheet } from "./sheets.js";

/** @typedef {import("./session.js").Session} Session */

const READING = { least: 700, letter: 22, most: 3500 }; // milliseconds

/** Show the game's beginning, ready to be watched. @param {Session} session */
export async function beginReplay(session) {
  await session.look({ pick: "", step: 0 });
  // The setup has few lines or none, and is nothing to watch.
  const { log } = await session.call("GET", "/log");
  const firstMove = log.find((/** @type {import("./session.js").LogLine} */ line) => line.seat !== null)?.step ?? 1;
  await session.look({ step: firstMove - 1 });
  openSheet("history");
}

/** @param {Session} session */
export function showReplay(session) {
  /** @type {object | null} */
  let current = null;

  /** @param {object | null} run */
  function setRun(run) {
    current = run;
    session.isReplaying = Boolean(run);
    byId("watch").textContent = run ? "Pause" : "Watch from here";
  }

  /** And then back to the game. @param {number} first */
  async function playFrom(first) {
    const run = {};
    setRun(run);
    try {
      for (const step of [first, ...session.scene.stops.filter((stop) => stop > first)]) {
        await session.look({ pick: "", step });
        const letters = step === first ? 0 : (byId("prompt").textContent?.length ?? 0);
        await Promise.all([motionDone(), pause(Math.min(READING.most, READING.least + READING.letter * letters))]);
        if (run !== current || session.step !== step) return; // the player has paused, or gone elsewhere
      }
      setRun(null);
      await session.look({ step: null });
    } finally {
      if (run === current) setRun(null);
    }
  }

  on("recap", "click", () => {
    openSheet("");
    return session.scene.recap !== null && playFrom(session.scene.recap);
  });
  on("watch", "click", () => (current ? setRun(null) : playFrom(session.scene.step)));
  session.watchers.push((scene) => {
    byId("recap").hidden = scene.recap === null || scene.over;
    byId("watch").hidden = session.step === null || scene.acting;
  });
}
