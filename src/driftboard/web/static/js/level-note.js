/** The level that set-up suggests from the player's own results. It changes no seat unless it is asked to. */

import { api } from "./api.js";
import { button, el } from "./dom.js";

/**
 * @param {{ game: string, edition: string }} offer
 * @param {() => HTMLSelectElement[]} botSeats the menus of the seats that bots have
 * @returns {Promise<{ node: HTMLElement | null, update: () => void }>}
 */
export async function levelNote({ game, edition }, botSeats) {
  /** @type {{ level: string, why: string } | null} a game can be set up without it */
  const suggestion = await api("GET", `/me/level?${new URLSearchParams({ game, edition })}`).catch(() => null);
  if (!suggestion) return { node: null, update() {} };
  const { level, why } = suggestion;
  const take = button(`Seat ${level} bots`, seatThem, "quiet");
  const node = el("p", { class: "note remark level" }, why, take);

  function seatThem() {
    const seats = botSeats();
    for (const seat of seats) seat.value = level;
    update();
    seats[0]?.focus(); // the button has gone
  }

  function update() {
    node.hidden = !botSeats().length;
    take.hidden = botSeats().every((seat) => seat.value === level);
  }

  return { node, update };
}
