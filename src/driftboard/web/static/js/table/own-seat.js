/** What the menu offers for a seat of one's own. */

import { confirmed, dialog } from "../dialogs.js";
import { button, el, options } from "../dom.js";
import { once } from "../once.js";
import { askName, giveUpSeat } from "./arrival.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {string[]} bots */
export function botChoice(bots) {
  return el(
    "select",
    {},
    options(
      bots.map((level) => [level, level]),
      "medium",
    ),
  );
}

/** @param {Session} session @param {number} seat @param {string[]} bots */
async function resign(session, seat, bots) {
  const bot = botChoice(bots);
  const body = [
    el("p", {}, "A bot will play your seat to the end, and you cannot take it back. You can still watch and chat."),
    el("label", {}, "Bot", bot),
  ];
  const submit = () => session.call("POST", "/resignation", { bot: bot.value }, seat);
  return dialog("Resign?", body, { accept: "Resign", submit });
}

/** @param {Session} session @param {number} seat */
async function giveUp(session, seat) {
  const warning = `This is for a link that was opened by mistake. You will no longer hold seat ${seat + 1} on any device, and its link goes on working for whoever it was meant for.`;
  if (!(await confirmed(warning, "Give it back"))) return false;
  await giveUpSeat(session, seat);
  return true;
}

/** @param {Session} session @param {number} seat @param {string[]} bots @param {() => void} changed */
export function seatControls(session, seat, bots, changed) {
  const isPlaying = session.scene.seats[seat].away !== "resigned" && !session.scene.over;
  const deeds = [
    button("Rename", () => askName(session, seat)),
    isPlaying &&
      button(
        "Resign to a bot",
        once(async () => (await resign(session, seat, bots)) && changed()),
      ),
    button(
      "Not my seat",
      once(async () => (await giveUp(session, seat)) && changed()),
    ),
  ];
  const legend = el("legend", {}, `Seat ${seat + 1}: ${session.scene.seats[seat].name}`);
  return el(
    "fieldset",
    { class: "fields" },
    legend,
    isPlaying && playerChoice(session, seat, bots),
    el("div", { class: "row" }, deeds),
  );
}

/** @param {Session} session @param {number} seat @param {string[]} bots */
function playerChoice(session, seat, bots) {
  /** @type {[string, string][]} */
  const players = [["human", "me"]];
  for (const bot of bots) players.push([bot, `a bot: ${bot}`]);
  let { player } = session.scene.seats[seat];
  // Arrow keys choose one player after another, so each is sent after the one before, and the last one stays.
  const change = once(async () => {
    try {
      while (choice.value !== player) {
        const wanted = choice.value;
        await session.call("POST", "/seat", { player: wanted }, seat);
        player = wanted;
      }
    } finally {
      choice.value = player;
    }
  });
  /** @type {HTMLSelectElement} */
  const choice = el("select", { change }, options(players, player));
  return el("label", {}, `Seat ${seat + 1} is played by`, choice);
}
