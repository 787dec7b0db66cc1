/** Telling the server that the player is at the table, so that a notice of their turn can wait. */

import { hearsOf, loadChoices, serverSendsNotices } from "../notices/choices.js";

const PRESENT = 30000; // milliseconds after an input, for which the server holds a notice back
const BETWEEN_PINGS = 5000;

/** Only real input counts, so an idle tab holds nothing back. @param {import("./session.js").Session} session */
export function showPresence(session) {
  if (!serverSendsNotices) return;
  let [lastInput, lastPing] = [-Infinity, -Infinity];
  let version = -1;
  let mayBeWaiting = false; // a notice of this turn
  let hasAsked = false;

  async function ping() {
    const [now, pinged] = [Date.now(), version];
    const isHere = !document.hidden && now - lastInput < PRESENT;
    if (!mayBeWaiting || !isHere || now - lastPing < BETWEEN_PINGS || !hearsOf(session.id)) return;
    lastPing = now;
    const idle = Math.max(0, now - lastInput) / 1000;
    const answer = await session.call("POST", "/presence", { idle }).catch(() => null);
    if (answer && pinged === version) mayBeWaiting = answer.waiting;
  }

  /** @param {Event} event */
  function note(event) {
    // A browser also reports a move when the page changes beneath a pointer at rest.
    const isStill =
      event instanceof PointerEvent && event.type === "pointermove" && !event.movementX && !event.movementY;
    if (!event.isTrusted || isStill) return;
    lastInput = Date.now();
    ping();
  }

  for (const type of ["pointerdown", "pointermove", "keydown", "wheel"])
    addEventListener(type, note, { capture: true, passive: true });

  session.watchers.push((scene) => {
    if (session.seats.length && !hasAsked) {
      hasAsked = true;
      loadChoices().then(ping, () => (hasAsked = false));
    }
    if (scene.version === version) return;
    version = scene.version;
    // Not `acting`, which is false for a player who is looking through the history.
    mayBeWaiting = session.step !== null || (scene.to_move !== null && session.seats.includes(scene.to_move));
    lastPing = -Infinity;
    ping();
  });
}
