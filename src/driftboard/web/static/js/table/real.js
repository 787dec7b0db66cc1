/** A real table: entering its dice and draws, correcting a slip, and the directions to follow on the cardboard. */

import { showDirections } from "./real-directions.js";
import { showEntries } from "./real-entries.js";

/** @param {import("./session.js").Session} session */
export function showRealTable(session) {
  showEntries(session);
  showDirections(session);
}
