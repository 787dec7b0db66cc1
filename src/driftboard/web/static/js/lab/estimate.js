/** Saying how long the study in the form would take, or what is wrong with it, before it is started. */

import { api } from "../api.js";
import { byId } from "../dom.js";
import { isPassing } from "../retrying.js";

const PAUSE = 700; // milliseconds after a change, before the server is asked

/** @param {number} seconds */
function roughly(seconds) {
  if (seconds < 10) return "a few seconds";
  if (seconds < 90) return `about ${Math.round(seconds / 10) * 10} seconds`;
  return seconds < 5400 ? `about ${Math.round(seconds / 60)} minutes` : `about ${Math.round(seconds / 3600)} hours`;
}

/** @param {{ variants: number, each: number, games: number, seconds: number }} estimate */
function inWords({ variants, each, games, seconds }) {
  const shares = variants > 1 ? `, with ${each} for each of ${variants} variants` : "";
  return `This comes to ${games.toLocaleString("en")} bot games in all${shares}. It should take ${roughly(seconds)}.`;
}

/** @param {string} text */
function say(text, isFault = false) {
  byId("estimate").textContent = text;
  byId("estimate").classList.toggle("warn", isFault);
}

/** @param {() => Promise<object>} request as the form stands @returns {() => void} to call after each change */
export function estimating(request) {
  let [timer, changes, isAsking] = [0, 0, false];

  // One question at a time, since each has the server play.
  async function ask() {
    if (isAsking) return;
    isAsking = true;
    const number = changes;
    try {
      const estimate = await api("POST", "/study-estimates", await request());
      if (number === changes) say(inWords(estimate));
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (number === changes)
        say(isPassing(error) ? "Its time cannot be estimated just now." : message, !isPassing(error));
    }
    isAsking = false;
    if (number !== changes) timer = setTimeout(ask, PAUSE);
  }

  return () => {
    changes += 1;
    say("Estimating its time…");
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE);
  };
}
