/** Stepping through the game, and branching from a position. */

import { around, byId, on } from "../dom.js";
import { once } from "../once.js";
import { setUp } from "../setup.js";
import { paced } from "./pacing.js";
import { openSheet } from "./sheets.js";

const SLIDING_REST = 100; // milliseconds between the scenes that a drag asks for

/** @param {import("./session.js").Session} session */
export function showHistory(session) {
  const slider = /** @type {HTMLInputElement} */ (byId("time"));
  const place = () =>
    Math.max(
      0,
      session.scene.stops.findLastIndex((stop) => stop <= (session.step ?? Infinity)),
    );

  /** @param {number} index */
  function goTo(index) {
    const { stops } = session.scene;
    return session.look({ pick: "", step: index >= stops.length - 1 ? null : stops[Math.max(0, index)] });
  }

  const slideTo = paced(goTo, SLIDING_REST);
  let slides = 0; // under way or waiting; meanwhile the thumb stays where the hand has put it
  on("time", "input", async () => {
    slides += 1;
    try {
      await slideTo(Number(slider.value));
    } finally {
      slides -= 1;
    }
  });
  on("back", "click", () => goTo(place() - 1));
  on("forward", "click", () => goTo(place() + 1));
  on("now", "click", () => {
    openSheet("");
    return session.look({ pick: "", step: null });
  });
  on("table", "click", (event) => {
    const step = around(event, "[data-step]")?.dataset.step;
    return step && session.look({ pick: "", step: Number(step) });
  });
  const branch = async () => {
    const { game, edition, seats, step } = session.scene;
    const { options, moves, rules_version, table } = await session.call("GET", "/record");
    await setUp({ game, edition, options, rules_version, table, players: [seats.length], moves: moves.slice(0, step) });
  };
  on("branch", "click", once(branch));

  session.watchers.push((scene) => {
    slider.max = String(scene.stops.length - 1);
    if (!slides) slider.value = String(place());
    byId("now").hidden = session.step === null;
    byId("now").textContent = scene.over ? "To the end" : "Back to the game";
    byId("branch").hidden = session.step === null || scene.acting;
  });
}
