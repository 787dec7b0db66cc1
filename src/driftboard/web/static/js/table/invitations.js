/** The links to a table, who has not arrived, and what its host can do about a seat. */

import { confirmed, dialog } from "../dialogs.js";
import { button, el, on } from "../dom.js";
import { linkToShare, localWarning, originOf } from "../links.js";
import { showPrivateLink } from "../me.js";
import { once } from "../once.js";
import { library } from "../setup.js";
import { settle } from "./arrival.js";
import { botChoice } from "./own-seat.js";

/** @typedef {import("./session.js").Session} Session */

class SeatList {
  /** @param {Session} session @param {string} address the table's @param {string[]} bots */
  constructor(session, address, bots) {
    this.session = session;
    this.address = address;
    this.bots = bots;
    this.node = el("ul", { class: "arrivals", "aria-label": "Seats" });
    /** @type {Set<number>} the seats whose details are unfolded */
    this.unfolded = new Set();
    this.drawn = "";
  }

  /** @param {number} seat @param {string} path @param {object} [body] */
  async asHost(seat, path, body) {
    const answer = await this.session.asHost("POST", `/seats/${seat}${path}`, body);
    if (answer) this.session.keys.invitations[seat] = answer.token;
    await settle(this.session);
    await this.session.refresh();
  }

  /** @param {number} seat */
  async relink(seat) {
    const { name, awaited } = this.session.scene.seats[seat];
    const warning =
      `${name}'s devices will lose the seat until they open the new link, and the table will be told. ` +
      "Their private notes and standing orders are deleted, and they must set up notices again, so do this only if they have lost their private link.";
    if (awaited || (await confirmed(warning, "Make a new link"))) await this.asHost(seat, "/link");
  }

  /** @param {number} seat */
  async giveToBot(seat) {
    const bot = botChoice(this.bots);
    const body = [el("p", {}, "A bot will play this seat for good."), el("label", {}, "Bot", bot)];
    await dialog(`Seat ${seat + 1}`, body, {
      accept: "Seat the bot",
      submit: () => this.asHost(seat, "/bot", { bot: bot.value }),
    });
  }

  /** @param {number} seat */
  async drop(seat) {
    const { seats, version } = this.session.scene;
    const body = [
      el("p", {}, `The game will begin again with ${seats.length - 1} players. Any moves so far are lost.`),
    ];
    await dialog(`Drop seat ${seat + 1}?`, body, {
      accept: "Drop it",
      submit: () => this.asHost(seat, "/removal", { version }),
    });
  }

  /** @param {number} seat */
  details(seat) {
    const { keys, standing, scene } = this.session;
    const { awaited } = scene.seats[seat];
    const isOwn = standing.seats.includes(seat);
    const token = keys.seats[seat] ?? keys.invitations[seat];
    const label = `Seat ${seat + 1}, ${isOwn ? "for another device" : "for a friend"}`;
    const deeds = [
      (!token || !awaited) &&
        !isOwn &&
        button(
          "New link",
          once(() => this.relink(seat)),
        ),
      awaited &&
        button(
          "Give it to a bot",
          once(() => this.giveToBot(seat)),
        ),
      awaited &&
        button(
          "Drop the seat",
          once(() => this.drop(seat)),
        ),
    ].filter(Boolean);
    return [
      token && linkToShare(label, `${this.address}#seat=${token}`),
      standing.host && deeds.length > 0 && el("div", { class: "row" }, deeds),
    ].filter(Boolean);
  }

  /** @param {import("./session.js").Seat} seat @param {number} number */
  item({ name, owned, awaited }, number) {
    const status = this.session.seats.includes(number) ? "you" : awaited ? "not here yet" : owned ? "here" : "bot";
    const line = [el("b", {}, `${number + 1}. ${name}`), el("span", { class: awaited ? "chip warn" : "chip" }, status)];
    const details = owned ? this.details(number) : [];
    if (!details.length) return el("li", {}, line);
    /** @param {any} event */
    const toggle = ({ target }) => (target.open ? this.unfolded.add(number) : this.unfolded.delete(number));
    return el("li", {}, el("details", { toggle, open: this.unfolded.has(number) }, el("summary", {}, line), details));
  }

  draw() {
    const { scene, keys, standing } = this.session;
    const facts = JSON.stringify([
      scene.seats.map(({ name, owned, awaited }) => [name, owned, awaited]),
      keys,
      standing,
    ]);
    if (facts !== this.drawn) this.node.replaceChildren(...scene.seats.map((seat, number) => this.item(seat, number)));
    this.drawn = facts;
  }
}

/** @param {Session} session */
async function showInvitations(session) {
  const { public_url, bots } = await library();
  const origin = originOf(public_url);
  const address = `${origin}/table/${session.id}`;
  const { host } = session.standing;
  const isOpen = session.scene.seats.some((seat) => seat.awaited);
  const invitation =
    isOpen && (host ? (await session.asHost("POST", "/invitation")).invitation : session.keys.invitation);
  const list = new SeatList(session, address, bots);
  const redraw = () => list.draw();
  redraw();
  session.watchers.push(redraw);
  const forHost = "Choose a seat for a link to just that one, or if its player has lost theirs.";
  await dialog("Invitations", [
    localWarning(origin),
    invitation && linkToShare("For the whole group: each takes an open seat", `${address}#join=${invitation}`),
    list.node,
    host && el("p", { class: "note" }, forHost),
    linkToShare("For spectators", address),
    button("My private link, for my other devices", showPrivateLink),
  ]);
  session.watchers.splice(session.watchers.indexOf(redraw), 1);
}

export const invite = once(showInvitations);

/** @param {Session} session */
export function showInvite(session) {
  on("invite", "click", () => invite(session));
}
