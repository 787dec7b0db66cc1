/** Playing the cues of whatever is new in a scene, in order. They never hold up the game: a backlog is hurried. */

import { byId, calm } from "../dom.js";
import { EFFECTS, pause } from "./cues.js";
import { sound } from "./sounds.js";

const UNHURRIED = 6; // cues that may wait before they speed up
const MOST_WAITING = 60;
const LEAP = 200; // steps; so many at once are a skip, and not something to watch

/** @type {import("./cues.js").Cue[]} */
let waiting = [];
/** @type {Promise<void> | null} */
let playing = null;
/** @type {Map<Animation, string>} pieces that stay as they were until their cue, with their keys */
const held = new Map();

/** Resolves when every cue so far has played. */
export async function motionDone() {
  await playing;
}

/** @param {string} key of a piece @param {import("./cues.js").Cue} cue */
const movesOn = (key, cue) => Boolean(cue.moves) && `${key}-`.startsWith(`${cue.moves}-`);

/** Hold back the pieces that have just begun to move, if their cue is still to come. */
function hold() {
  if (!waiting.some((cue) => cue.moves)) return;
  for (const animation of byId("board").getAnimations({ subtree: true })) {
    const key = /** @type {KeyframeEffect} */ (animation.effect).target?.getAttribute("data-key");
    if (!key || animation.currentTime || !waiting.some((cue) => movesOn(key, cue))) continue;
    animation.pause();
    held.set(animation, key);
  }
}

/** @param {(key: string) => boolean} isDue */
function release(isDue) {
  for (const [animation, key] of held) if (isDue(key) && held.delete(animation)) animation.play();
}

/** @param {string[]} colors by seat */
async function playAll(colors) {
  byId("table").classList.toggle("in-motion", !calm.matches);
  try {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))); // the new scene is painted first
    while (waiting.length) {
      const [cue] = waiting.splice(0, 1);
      const staging = { haste: Math.max(1, waiting.length / UNHURRIED), colors };
      sound(cue.sound);
      release((key) => movesOn(key, cue));
      await (calm.matches ? pause(cue.sound ? 90 / staging.haste : 0) : EFFECTS[cue.kind]?.(cue, staging));
    }
  } finally {
    playing = null;
    release(() => true);
    byId("table").classList.remove("in-motion");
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
    release((key) => !waiting.some((cue) => movesOn(key, cue)));
    hold();
    if (waiting.length) playing ??= playAll(scene.seats.map((seat) => seat.color));
  });
}
