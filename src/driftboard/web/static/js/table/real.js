/** A real table: leaving dice to the server, correcting a slip, and the moves to copy onto the cardboard. */

/** @param {import("./session.js").Session} session */
export function showRealTable(session) {
  session.watchers.push(() => {});
}
