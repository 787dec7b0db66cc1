/** Arriving at a table: which seats this browser holds, and claiming one by an invitation. */

import { api } from "../api.js";
import { dialog } from "../dialogs.js";
import { el, options, toast } from "../dom.js";
import { keep, preference, tableAddress } from "../keyring.js";
import { rememberName } from "../me.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Show the server every token that this browser has, and keep those that are still good.
 * @param {Session} session @param {string[]} [opened] those of a link @param {boolean} [returns] from being away
 * @returns {Promise<number[]>} the seats that have no name yet
 */
export async function settle(session, opened = [], returns = false) {
  const { seats, invitations, host, invitation } = session.keys;
  const answer = await api("POST", `/matches/${session.id}/arrival`, {
    opened,
    kept: [...Object.values(seats), ...(host ? [host] : [])],
    friends: Object.values(invitations),
    name: preference("name"),
    returns,
  });
  session.standing = answer.standing;
  session.keys = { seats: answer.tokens, invitations: answer.friends, host: answer.host ?? undefined, invitation };
  session.seating = answer.seating;
  session.lead = answer.now - Date.now() / 1000;
  if (answer.name) preference("name", answer.name);
  // Keys that are kept leave the address, so that sharing it gives no seat away.
  history.replaceState(null, "", tableAddress(session.id, keep(session.id, session.keys)));
  return answer.nameless;
}

/**
 * Take up the seats that the address names. They follow the "#", which no server or proxy sees.
 * @param {Session} session @param {URLSearchParams} asked
 */
export async function arrive(session, asked) {
  for (const [seat, token] of asked.getAll("friend").map((friend) => friend.split(":")))
    session.keys.invitations[Number(seat)] = token;
  session.keys.invitation = asked.get("join") ?? session.keys.invitation;
  const opened = [...asked.getAll("seat"), ...asked.getAll("host")];
  const nameless = await settle(session, opened, true);
  const byLink = session.seats.filter((seat) => opened.includes(session.keys.seats[seat]));
  session.extra = byLink.length === 1 && session.seats.length > 1 ? byLink[0] : null;
  if (session.seats.length && byLink.length < asked.getAll("seat").length)
    toast("That link holds no seat here. It may have been replaced, or not copied whole.");
  else if (location.hash)
    toast("This browser stores nothing, so the page's address holds your seat. Bookmark it, and do not share it.");
  return nameless;
}

/** When a seat changes hands, find out what this browser still holds. @param {Session} session */
export function followSeating(session) {
  let players = 0;
  let asking = false;
  session.watchers.unshift(({ seating, seats }) => {
    if (players && players !== seats.length) return location.reload(); // the board itself is another
    players = seats.length;
    if (seating === session.seating || asking) return;
    asking = true;
    settle(session)
      .then(() => session.refresh())
      .catch(() => {}) // the next scene tries again
      .finally(() => (asking = false));
  });
}

/** @param {string} value */
const nameField = (value) => el("input", { value, required: true, autocomplete: "nickname" });

/** @param {Session} session @param {number} seat */
export async function askName(session, seat) {
  const isOwn = session.seats.length === 1; // a screen that several share is no one person's
  const name = nameField(isOwn ? preference("name") : "");
  const submit = async () => {
    await session.call("POST", "/seat", { name: name.value }, seat);
    if (isOwn) await rememberName(name.value);
  };
  await dialog(`You have seat ${seat + 1}`, [el("label", {}, "Your name", name)], {
    accept: "Save",
    cancel: "Not now",
    submit,
  });
}

/** @param {Session} session */
export async function offerSeats(session) {
  const name = nameField(preference("name"));
  const choice = el("select");
  /** @param {number} seat the name that the host has given it, if any */
  const meantFor = (seat) => session.scene.seats[seat]?.name.replace(`Player ${seat + 1}`, "") ?? "";

  function listOpenSeats() {
    const open = session.scene.seats.flatMap((seat, number) => (seat.awaited ? [number] : []));
    const chosen = open.find((seat) => meantFor(seat) === name.value.trim()) ?? open.find((seat) => !meantFor(seat));
    const labelled = (/** @type {number} */ seat) => `${seat + 1}${meantFor(seat) && `, kept for ${meantFor(seat)}`}`;
    choice.replaceChildren(
      ...options(
        open.map((seat) => [seat, labelled(seat)]),
        chosen,
      ),
    );
    return open.length;
  }

  async function submit() {
    const claim = { invitation: session.keys.invitation, name: name.value, seat: Number(choice.value) };
    const taken = await api("POST", `/matches/${session.id}/claim`, claim).catch(async (error) => {
      await settle(session); // the claim may have worked, and its answer been lost
      await session.refresh();
      listOpenSeats();
      if (!session.seats.length) throw error;
    });
    await rememberName(name.value);
    await settle(session, taken ? [taken.token] : []);
    await session.refresh();
  }

  if (!listOpenSeats()) return toast("Every seat at this table has been taken, so you are watching.");
  let isChosen = false;
  choice.addEventListener("change", () => {
    isChosen = true;
    name.value ||= meantFor(Number(choice.value));
  });
  name.addEventListener("input", () => isChosen || listOpenSeats());
  const { name: table, title, seats } = session.scene;
  const here = seats.filter((seat) => !seat.awaited).map((seat) => seat.name);
  const body = [
    el("p", {}, `You are invited to ${title}${here.length ? `, with ${here.join(", ")}` : ""}.`),
    el("label", {}, "Your name", name),
    el("label", {}, "Your seat", choice),
  ];
  await dialog(table || title, body, { accept: "Take the seat", cancel: "Just watch", submit });
}

/** @param {Session} session @param {number} seat */
export async function giveUpSeat(session, seat) {
  const token = session.keys.seats[seat];
  await session.call("DELETE", "/seat", undefined, seat);
  delete session.keys.seats[seat];
  if (token && session.standing.host) session.keys.invitations[seat] = token; // to pass on to whom it was meant for
  session.extra = null;
  await settle(session);
  await session.refresh();
}
