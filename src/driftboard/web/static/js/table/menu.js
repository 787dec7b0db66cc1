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
import { invite } from "./invitations.js";
import { openNotebook } from "./notebook.js";
import { noteControls } from "./notes.js";
import { giveOrders } from "./orders.js";
import { seatControls } from "./own-seat.js";

/** @typedef {import("./session.js").Session} Session */

/** The menu shows what was so when it opened, so it closes once that has changed. */
function closeMenu() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[aria-label='This table']"))?.close();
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

/** @param {{ label: string, value: string, changed: boolean }[]} inForce */
function optionsTable(inForce) {
  const marked = (/** @type {string} */ value) =>
    el("b", {}, value.includes("(usually ") ? value : `${value} (changed)`);
  const rows = inForce.map(({ label, value, changed }) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, changed ? marked(value) : value)),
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
      ...session.seats.map((seat) => seatControls(session, seat, bots, closeMenu)),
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
