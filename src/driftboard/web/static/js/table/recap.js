/** "Since your last turn": the others' moves once more, one by one, and then back to the game. */

import { byId, on } from "../dom.js";
import { pause } from "./cues.js";
import { motionDone } from "./motion.js";
import { openSheet } from "./sheets.js";

const READING = { least: 700, letter: 22, most: 3500 }; // milliseconds

/** @param {import("./session.js").Session} session */
export function showRecap(session) {
  let runs = 0;
  on("recap", "click", async () => {
    const run = ++runs;
    const { recap, stops } = session.scene;
    if (recap === null) return;
    openSheet("");
    for (const step of [recap, ...stops.filter((stop) => stop > recap)]) {
      await session.look({ pick: "", step });
      const letters = step === recap ? 0 : (byId("prompt").textContent?.length ?? 0);
      await Promise.all([motionDone(), pause(Math.min(READING.most, READING.least + READING.letter * letters))]);
      if (run !== runs || session.step !== step) return; // the player has gone elsewhere
    }
    await session.look({ step: null });
  });
  session.watchers.push((scene) => (byId("recap").hidden = scene.recap === null || scene.over));
}
