/** Standing orders. The server says which can be given, and in what words; nobody else sees them. */

import { dialog } from "../dialogs.js";
import { byId, el, on, options } from "../dom.js";
import { once } from "../once.js";
import { callOut } from "./callouts.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {{ step: string, title: string, occasion: string, choices: [string, string][], ranked: boolean, may_repeat: boolean }} Offer
 * @typedef {{ step: string, title: string, moves: string[], repeats: boolean, words: string, occasion: string, status: string, why: string }} Given
 * @typedef {{ offers: Offer[], given: Given[] }} Orders
 */

/** @param {Given} order */
const lapseText = ({ occasion, words, why }) => `Your order for ${occasion}, “${words}”, has lapsed: ${why}.`;

/** Those that have lapsed for one reason share a sentence. @param {Given[]} orders */
function lapsesText(orders) {
  const sentences = [...new Set(orders.map(({ why }) => why))].map((why) => {
    const alike = orders.filter((order) => order.why === why);
    const titles = alike.map(({ title }) => title).join(", ");
    return alike.length > 1 ? `Your orders (${titles}) have lapsed: ${why}.` : lapseText(alike[0]);
  });
  return sentences.join(" ");
}

/** @param {Given} order */
function statusText(order) {
  if (order.status === "lapsed") return lapseText(order);
  return order.status === "done" ? `Done in ${order.occasion}: ${order.words}` : `In force: ${order.words}`;
}

class OrderField {
  /** @param {Offer} offer @param {Given} [given] */
  constructor(offer, given) {
    this.offer = offer;
    this.inForce = given?.status === "waiting" ? given : null;
    this.lists = el("div", { class: "row" });
    this.repeats = el("input", { type: "checkbox", checked: this.inForce?.repeats });
    this.again = el("label", { class: "note" }, this.repeats, " Every time, until it lapses");
    this.node = el(
      "fieldset",
      {},
      el("legend", {}, el("b", {}, offer.title), ` for ${offer.occasion}`),
      this.lists,
      this.again,
      given && el("p", { class: given.status === "lapsed" ? "note warn" : "note" }, statusText(given)),
    );
    this.draw(this.inForce?.moves ?? []);
  }

  get moves() {
    const values = [...this.lists.querySelectorAll("select")].map((list) => list.value);
    return [...new Set(values.filter(Boolean))];
  }

  /** A ranked order has one more list than it has choices, for the next best. @param {string[]} moves */
  draw(moves) {
    const { title, choices, ranked, may_repeat } = this.offer;
    const hasRoom = !moves.length || (ranked && moves.length < choices.length);
    const lists = [...moves, ...(hasRoom ? [""] : [])].map((move, place) => {
      const left = choices.filter(([other]) => !moves.slice(0, place).includes(other));
      const change = () => {
        this.draw(this.moves);
        this.lists.querySelectorAll("select")[place]?.focus();
      };
      const label = place ? `${title}, choice ${place + 1}` : title;
      return el(
        "select",
        { "aria-label": label, change },
        options([["", place ? "or else ask me" : "Ask me"], ...left], move),
      );
    });
    this.lists.replaceChildren(...lists);
    this.again.hidden = !may_repeat || !moves.length;
  }

  /** @param {Session} session @param {number} seat */
  async save(session, seat) {
    const { moves, inForce } = this;
    const [path, repeats] = [`/orders/${encodeURIComponent(this.offer.step)}`, this.repeats.checked];
    if (String(moves) === String(inForce?.moves ?? []) && (!inForce || repeats === inForce.repeats)) return;
    if (moves.length) await session.call("PUT", path, { moves, repeats, occasion: this.offer.occasion }, seat);
    else await session.call("DELETE", path, undefined, seat);
    this.inForce = moves.length ? /** @type {Given} */ ({ moves, repeats }) : null; // should a later one fail
  }
}

/** @type {() => Promise<void>} */
let update = async () => {};

/** The seat whose side of the table is shown. @param {Session} session */
const ownSeat = (session) => session.scene.viewer ?? session.seats[0];

export const giveOrders = once(async (/** @type {Session} */ session) => {
  const seat = ownSeat(session);
  /** @type {Orders} */
  const { offers, given } = await session.call("GET", "/orders", undefined, seat);
  const fields = offers.map(
    (offer) =>
      new OrderField(
        offer,
        given.find(({ step }) => step === offer.step),
      ),
  );
  const about =
    "The server makes these moves for you, at once if it is your turn for one. Nobody else sees them. " +
    "If one can no longer be made, or things have changed, you are asked instead.";
  const submit = async () => {
    // The last first, so that a move which is made at once finds the orders that follow it.
    for (const field of [...fields].reverse()) await field.save(session, seat);
  };
  const title = session.seats.length > 1 ? `${session.scene.seats[seat].name}'s standing orders` : "Standing orders";
  if (!fields.length) await dialog(title, [el("p", {}, "There is nothing left to order in this game.")]);
  else
    await dialog(title, [el("p", { class: "note" }, about), ...fields.map((field) => field.node)], {
      accept: "Save orders",
      submit,
    });
  await update();
});

/** @param {Session} session */
export function showOrders(session) {
  /** @type {Map<number, Given[]>} by seat */
  const book = new Map();
  let seen = { version: -1, seats: "" };

  /** @param {number} seat @param {string} status */
  const having = (seat, status) => (book.get(seat) ?? []).filter((order) => order.status === status);

  function draw() {
    const { scene } = session;
    const waiting = having(ownSeat(session), "waiting").length;
    const withOthers = scene.seats.some((seat, number) => seat.owned && !session.seats.includes(number));
    const isOffered = scene.has_orders && session.seats.length > 0 && scene.seats[ownSeat(session)].away !== "resigned";
    byId("orders").hidden = !isOffered || !(withOthers || waiting) || session.step !== null || scene.acting;
    byId("orders").textContent = waiting ? `Orders (${waiting})` : "Orders";
    const lapsed = session.seats.flatMap((seat) => having(seat, "lapsed").map((order) => ({ seat, order })));
    const putAway = once(async () => {
      for (const { seat, order } of lapsed)
        await session.call("DELETE", `/orders/${encodeURIComponent(order.step)}`, undefined, seat);
      await update();
    });
    const text = lapsesText(lapsed.map(({ order }) => order));
    callOut("orders", text && !scene.over ? { text, putAway } : null);
  }

  let asked = 0;
  update = async () => {
    const number = ++asked;
    const seats = session.seats;
    const answers = await Promise.all(seats.map((seat) => session.call("GET", "/orders", undefined, seat)));
    if (number !== asked) return;
    book.clear();
    seats.forEach((seat, place) => book.set(seat, answers[place].given));
    draw();
  };

  let wasActing = false;
  session.watchers.push((scene) => {
    const [before, turnBegins] = [seen, scene.acting && !wasActing];
    [seen, wasActing] = [{ version: scene.version, seats: String(session.seats) }, scene.acting];
    const mayChange = [...book.values()].flat().some(({ status }) => status !== "done");
    // Orders may have been given on another device, so a new turn asks too.
    const isStale = before.seats !== seen.seats || (before.version !== scene.version && (mayChange || turnBegins));
    if (isStale && scene.has_orders) update().catch(() => (seen.seats = "")); // the next scene tries again
    draw();
  });
  on("orders", "click", () => giveOrders(session));
}
