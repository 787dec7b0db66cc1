/** The table's less frequent actions. */

import { api } from "../api.js";
import { confirmed, dialog } from "../dialogs.js";
import { button, el, on, options, toast } from "../dom.js";
import { forget, preference } from "../keyring.js";
import { showPrivateLink } from "../me.js";
import { openNotices } from "../notices.js";
import { leaveFor, once } from "../once.js";
import { library, warningNote } from "../setup.js";
import { clockChoices } from "../times.js";
import { askName, giveUpSeat } from "./arrival.js";
import { invite } from "./invitations.js";
import { openNotebook } from "./notebook.js";
import { noteControls } from "./notes.js";
import { giveOrders } from "./orders.js";

/** @typedef {import("./session.js").Session} Session */

/** The menu shows what was so when it opened, so it closes once that has changed. */
function closeMenu() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[aria-label='This table']"))?.close();
}

/** @param {Session} session @param {number} seat @param {string[]} bots */
async function resign(session, seat, bots) {
  const bot = el(
    "select",
    {},
    options(
      bots.map((level) => [level, level]),
      "medium",
    ),
  );
  const body = [
    el("p", {}, "A bot will play your seat to the end, and you cannot take it back. You can still watch and chat."),
    el("label", {}, "Bot", bot),
  ];
  const submit = () => session.call("POST", "/resignation", { bot: bot.value }, seat);
  if (await dialog("Resign?", body, { accept: "Resign", submit })) closeMenu();
}

/** @param {Session} session @param {number} seat */
async function giveUp(session, seat) {
  const warning = `This is for a link that was opened by mistake. You will no longer hold seat ${seat + 1} on any device, and its link goes on working for whoever it was meant for.`;
  if (!(await confirmed(warning, "Give it back"))) return;
  await giveUpSeat(session, seat);
  closeMenu();
}

/** @param {Session} session */
async function changeTerms(session) {
  const { name: oldName, clock: oldClock } = session.scene;
  const name = el("input", { value: oldName });
  const clock = el("select", {}, options(clockChoices(oldClock), oldClock));
  const about = "When a turn's time runs out, the others can have a bot play for whoever is late.";
  const body = [
    el("label", {}, "Table name", name),
    el("label", {}, "Clock", clock),
    el("p", { class: "note" }, about),
  ];
  const submit = () => {
    const terms = { name: name.value, clock: Number(clock.value) };
    return session.standing.host ? session.asHost("POST", "/terms", terms) : session.call("POST", "/terms", terms);
  };
  if (await dialog("Name and clock", body, { accept: "Save", submit })) closeMenu();
}

/** @param {Session} session @param {number} seat @param {string[]} bots */
function seatControls(session, seat, bots) {
  const isPlaying = session.scene.seats[seat].away !== "resigned" && !session.scene.over;
  const deeds = [
    button("Change the name", () => askName(session, seat)),
    isPlaying &&
      button(
        "Resign to a bot",
        once(() => resign(session, seat, bots)),
      ),
    button(
      "Not my seat",
      once(() => giveUp(session, seat)),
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

/** @param {{ label: string, value: string, changed: boolean }[]} inForce */
function optionsTable(inForce) {
  const rows = inForce.map(({ label, value, changed }) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, changed ? el("b", {}, `${value} (changed)`) : value)),
  );
  return el("table", { class: "options" }, el("caption", {}, "Options in force"), el("tbody", {}, rows));
}

function notificationSwitch() {
  const change = async (/** @type {any} */ { target }) => {
    const allowed =
      target.checked && "Notification" in window && (await Notification.requestPermission()) === "granted";
    if (target.checked && !allowed)
      toast("The browser does not allow notifications here. They need HTTPS or localhost, and your consent.");
    target.checked = Boolean(preference("notify", allowed ? "yes" : ""));
  };
  return el(
    "label",
    {},
    "Notify me of my turn while this tab is open",
    el("input", { type: "checkbox", checked: Boolean(preference("notify")), change }),
  );
}

/** @param {Session} session */
async function remove(session) {
  const { host } = session.standing;
  const what = host
    ? "This deletes the table for everyone, for good."
    : "The table will leave your games, on all your devices, and so will your seat at it.";
  if (!(await confirmed(what, host ? "Delete" : "Forget"))) return;
  session.leaving = true; // so that the news of it starts no refresh
  try {
    if (host) await session.asHost("DELETE", "");
    await api("DELETE", `/me/games/${session.id}`);
  } catch (error) {
    session.leaving = false;
    throw error;
  }
  forget(session.id);
  await leaveFor("/");
}

/** @param {Session} session */
export function recordLink(session) {
  return el("a", { href: `/api/matches/${session.id}/record`, download: true }, "Download the record of this game");
}

/** @param {Session} session */
export function showMenu(session) {
  const open = async () => {
    const [{ bots }, inForce] = await Promise.all([library(), session.call("GET", "/options")]);
    const [isSeated, { host }] = [session.seats.length > 0, session.standing];
    const pages = [
      button("Invite players or spectators", () => invite(session)),
      button("My private link", showPrivateLink),
      button(
        "Notices",
        once(() => openNotices(session.id)),
      ),
      (isSeated || host) &&
        button(
          "Name and clock",
          once(() => changeTerms(session)),
        ),
      isSeated && button("Private notes", () => openNotebook(session)),
      isSeated && session.scene.has_orders && button("Standing orders", () => giveOrders(session)),
    ];
    await dialog("This table", [
      el("div", { class: "pairs" }, pages),
      optionsTable(inForce.options),
      ...inForce.warnings.map(warningNote),
      recordLink(session),
      ...session.seats.map((seat) => seatControls(session, seat, bots)),
      notificationSwitch(),
      ...noteControls(session),
      button(
        host ? "Delete this table" : "Forget this table",
        once(() => remove(session)),
      ),
    ]);
  };
  on("menu", "click", once(open));
}
