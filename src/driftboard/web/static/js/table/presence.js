/** Telling the server that the player is at the table, so that a notice of their turn can wait. */

/** @param {import("./session.js").Session} session */
export function showPresence(session) {
  session.watchers.push(() => {});
}
