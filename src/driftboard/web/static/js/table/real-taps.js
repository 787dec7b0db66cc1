/**
 * Taps on the keys of a real table. A lost one would put every later cube in the wrong place, so those that come
 * while the server is still answering wait their turn, and any that can no longer be entered is reported.
 */

import { byId } from "../dom.js";
import { seriesOf } from "../once.js";
import { sound } from "./sounds.js";

/** @typedef {{ moves: string, series: string | undefined }} Tap */

/** @type {Tap[]} the first is being sent */
const taps = [];

/** @param {HTMLElement} key @returns {Tap} */
const tapOn = (key) => ({ moves: key.dataset.moves ?? "", series: seriesOf(key) });

/** Whether the keys on show have one that means the same. @param {Tap} tap */
function isOffered({ moves, series }) {
  const keys = /** @type {NodeListOf<HTMLElement>} */ (byId("controls").querySelectorAll("[data-moves]"));
  return [...keys].map(tapOn).some((key) => key.moves === moves && key.series === series);
}

/** @param {number} count */
function lost(count) {
  sound("loss");
  const which = count === 1 ? "Your last tap was" : `Your last ${count} taps were`;
  return `${which} not entered. Check the latest entries, and go on from there.`;
}

/** @param {import("./session.js").Session} session @param {HTMLElement} key */
export async function enter(session, key) {
  sound("place");
  if (taps.push(tapOn(key)) > 1) return;
  let { version } = session.scene;
  try {
    while (taps.length) {
      // Another version means that somebody else has entered something in between.
      if (session.scene.version !== version || !isOffered(taps[0])) throw new Error(lost(taps.length));
      await session.play(JSON.parse(taps[0].moves), version).catch((error) => {
        throw taps.length > 1 ? new Error(`${error.message} ${lost(taps.length)}`, { cause: error }) : error;
      });
      taps.shift();
      version += 1;
    }
  } finally {
    taps.length = 0;
  }
}
