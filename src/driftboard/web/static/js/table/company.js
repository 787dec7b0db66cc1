/** What the viewer should know of the seats: that they hold none, that a bot has theirs, who is missing, a rematch. */

import { button, byId, on } from "../dom.js";
import { keep, preference, tableAddress } from "../keyring.js";
import { pastePrivateLink } from "../me.js";
import { leaveFor, once } from "../once.js";
import { giveUpSeat, offerSeats } from "./arrival.js";
import { callOut } from "./callouts.js";
import { invite } from "./invitations.js";

/** @typedef {import("./session.js").Session} Session @typedef {import("./callouts.js").Callout | null} Callout */

/** @param {Session} session @returns {Callout} */
function withoutASeat(session) {
  const { scene, standing, keys } = session;
  if (standing.seats.length || !scene.seats.some((seat) => seat.owned)) return null;
  if (keys.invitation && scene.seats.some((seat) => seat.awaited))
    return {
      text: "A seat is open for you.",
      buttons: [
        button(
          "Take a seat",
          once(() => offerSeats(session)),
          "primary",
        ),
      ],
    };
  if (standing.host) return { text: "You started this table, and hold no seat at it. Invite makes new links." };
  const cause = standing.lost
    ? "Your link no longer holds a seat here: it has been replaced, or was not copied whole."
    : "You are watching: this browser holds no seat here.";
  const remedy = "If one is yours, open your private link, or ask whoever started the table for a new link.";
  const paste = async () => (await pastePrivateLink()) && location.reload();
  return { text: `${cause} ${remedy}`, buttons: [button("I have my link", once(paste))] };
}

/** @param {Session} session @returns {Callout} */
function oneSeatTooMany(session) {
  const { extra: seat, scene } = session;
  if (seat === null || !session.seats.includes(seat)) return null;
  const giveBack = once(() => giveUpSeat(session, seat));
  const text = `That link has given you seat ${seat + 1} too, ${scene.seats[seat].name}'s.`;
  return { text, buttons: [button("Give it back", giveBack)] };
}

/** @param {Session} session @returns {Callout} */
function playedByABot(session) {
  const { seats, over } = session.scene;
  const seat = session.seats.find((own) => seats[own].player !== "human" && seats[own].away !== "resigned");
  if (seat === undefined || over) return null;
  const takeBack = once(() => session.call("POST", "/seat", { player: "human" }, seat));
  const text = `${seats[seat].away ? "Your time ran out, so a" : "A"} bot plays seat ${seat + 1} for you.`;
  return { text, buttons: [button("Take it back", takeBack, "primary")] };
}

/** @param {Session} session @returns {Callout} */
function missing(session) {
  const { seats, to_move } = session.scene;
  if (to_move === null || !seats[to_move].awaited || !session.standing.host || session.step !== null) return null;
  const names = seats.filter((seat) => seat.awaited).map((seat) => seat.name);
  return { text: `Not here yet: ${names.join(", ")}.`, buttons: [button("Show the links", () => invite(session))] };
}

const goToRematch = once(async (/** @type {Session} */ session) => {
  const mayStart = session.seats.length > 0 || session.standing.host;
  const id = mayStart ? (await session.call("POST", "/rematch")).id : session.scene.rematch;
  await leaveFor(tableAddress(id, keep(id, { ...session.keys, invitation: undefined })));
});

/** @param {Session} session @returns {Callout} */
function rematch(session) {
  if (!session.scene.rematch) return null;
  const go = button(session.seats.length ? "Join it" : "Watch it", () => goToRematch(session), "primary");
  return { text: "A rematch has begun.", buttons: [go] };
}

/** @param {Session} session */
export function showCompany(session) {
  const subjects = { rematch, playedByABot, oneSeatTooMany, missing, withoutASeat };
  const key = `read.${session.id}`; // what a spectator has put away stays away
  const putAway = new Set([preference(key)]);
  function draw() {
    for (const [subject, word] of Object.entries(subjects)) {
      const callout = word(session);
      const dismiss = () => {
        putAway.add(callout?.text ?? "");
        if (word === withoutASeat) preference(key, callout?.text);
        draw();
      };
      callOut(subject, callout && !putAway.has(callout.text) ? { ...callout, putAway: dismiss } : null);
    }
  }
  session.watchers.push(draw, ({ rematch }) => {
    const isPlayer = session.seats.length > 0 || session.standing.host;
    byId("rematch").hidden = !isPlayer && !rematch;
    byId("rematch").textContent = rematch ? `${isPlayer ? "Join" : "Watch"} the rematch` : "Rematch";
  });
  on("rematch", "click", () => goToRematch(session));
}
