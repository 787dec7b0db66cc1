/** The mover's time, and what the others can do once it has run out. */

import { button, byId } from "../dom.js";
import { once } from "../once.js";
import { timeLeft } from "../times.js";
import { callOut } from "./callouts.js";

/** @param {import("./session.js").Session} session */
export function showClock(session) {
  const callBot = once(async (/** @type {string} */ plays) => {
    await session.call("POST", "/stand-in", { version: session.scene.version, plays });
    await session.refresh();
  });

  function tick() {
    const { deadline, to_move, seats } = session.scene;
    const isRunning = deadline !== null && to_move !== null && session.step === null;
    const left = isRunning ? deadline - session.serverTime : Infinity;
    byId("clock").hidden = !isRunning;
    byId("clock").textContent = isRunning ? timeLeft(left) : "";
    byId("clock").classList.toggle("warn", left < session.scene.clock / 10);
    if (!isRunning || left > 0 || !session.seats.length) return callOut("clock", null);
    if (session.seats.includes(to_move))
      return callOut("clock", {
        text: "Your time has run out. Until you move, the others can have a bot play for you.",
      });
    const { name } = seats[to_move];
    callOut("clock", {
      text: `${name}'s time has run out. A bot can play for them:`,
      buttons: [
        button("This turn", () => callBot("one turn")),
        button("Until they return", () => callBot("until back")),
      ],
    });
  }

  session.watchers.push(tick);
  setInterval(() => session.scene?.deadline && tick(), 1000);
}
