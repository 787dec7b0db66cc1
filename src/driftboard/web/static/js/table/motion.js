/** Playing the cues of whatever is new in a scene, in order. They never hold up the game: a backlog is hurried. */

import { calm } from "../dom.js";
import { EFFECTS, pause } from "./cues.js";
import { sound } from "./sounds.js";

const UNHURRIED = 6; // cues that may wait before they speed up
const MOST_WAITING = 60;
const LEAP = 200; // steps; so many at once are a skip, and not something to watch

/** @type {import("./cues.js").Cue[]} */
let waiting = [];
/** @type {Promise<void> | null} */
let playing = null;

/** Resolves when every cue so far has played. */
export async function motionDone() {
  await playing;
}

/** @param {string[]} colors by seat */
async function playAll(colors) {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))); // the new scene is painted first
  for (let cue; (cue = waiting.shift());) {
    sound(cue.sound);
    const staging = { haste: Math.max(1, waiting.length / UNHURRIED), colors };
    await (calm.matches ? pause(cue.sound ? 90 / staging.haste : 0) : EFFECTS[cue.kind]?.(cue, staging));
  }
}

/** @param {import("./session.js").Session} session */
export function showMotion(session) {
  let step = Infinity; // of the last scene
  let acted = false;
  session.watchers.push((scene) => {
    // What the player has just done comes at once, and what was undone not at all.
    if (scene.step < step || (acted && scene.step > step)) waiting = [];
    const unwatched = document.hidden || scene.step - step > LEAP;
    const cues = unwatched ? [] : scene.cues.filter((line) => line.step > step).flatMap((line) => line.cues);
    [step, acted] = [scene.step, scene.acting];
    waiting = [...waiting, ...cues].slice(-MOST_WAITING);
    if (waiting.length) playing ??= playAll(scene.seats.map((seat) => seat.color)).finally(() => (playing = null));
  });
}
