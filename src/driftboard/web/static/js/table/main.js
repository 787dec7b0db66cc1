/** The table page. It knows no rules: the server draws everything and says what each click does. */

import { ApiError } from "../api.js";
import { attempt, byId, el, toast } from "../dom.js";
import { hideTip } from "../page.js";
import { insist } from "../retrying.js";
import { showAdvice } from "./advice.js";
import { announce } from "./announce.js";
import { arrive, askName, followSeating, offerSeats } from "./arrival.js";
import { showBoard } from "./board.js";
import { showChat } from "./chat.js";
import { showClock } from "./clock.js";
import { showCompany } from "./company.js";
import { showDock } from "./dock.js";
import { showFacts } from "./facts.js";
import { showHistory } from "./history.js";
import { takeInput } from "./input.js";
import { invite, showInvite } from "./invitations.js";
import { showLesson } from "./lesson.js";
import { stayLive } from "./live.js";
import { showLog } from "./log.js";
import { recordLink, showMenu } from "./menu.js";
import { showMotion } from "./motion.js";
import { showOrders } from "./orders.js";
import { showPanels } from "./panels.js";
import { showPresence } from "./presence.js";
import { showPreviews } from "./preview.js";
import { showRealTable } from "./real.js";
import { beginReplay, showReplay } from "./replay.js";
import { Session } from "./session.js";
import { showSheets } from "./sheets.js";
import { showSounds } from "./sounds.js";

const session = new Session(location.pathname.split("/")[2]);

/** @param {Error} error */
function giveUp(error) {
  const stored = error instanceof ApiError && error.status === 409;
  const isDeleted = error instanceof ApiError && error.status === 404 && Boolean(session.scene);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const parts = [
    el("h2", {}, isDeleted ? "This table has been deleted" : "This table cannot be shown"),
    el("p", {}, error.message),
    stored && el("p", {}, recordLink(session)),
  ];
  byId("table").hidden = true;
  byId("table").before(el("main", { class: "panel" }, parts, el("a", { href: "/" }, "Back to the games")));
}

/** @template T @param {() => Promise<T>} ask */
const untilAnswered = (ask) => /** @type {Promise<T>} */ (insist(ask, toast, () => true));

async function start() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const nameless = await untilAnswered(() => arrive(session, asked));
  for (const part of [
    showSheets,
    showDock,
    showFacts,
    showPanels,
    showHistory,
    showAdvice,
    showLesson,
    followSeating,
    showCompany,
    showInvite,
    showClock,
    showOrders,
    showChat,
    showMenu,
    showReplay,
    showRealTable,
    showPresence,
    announce,
    showBoard, // it measures, so it follows all that takes room, and the page is laid out once
    showLog,
    showPreviews,
    showSounds,
    showMotion,
    takeInput,
  ])
    part(session);
  session.watchers.push(hideTip, () => byId("table").setAttribute("data-shown", session.sight));
  await untilAnswered(() => session.refresh());
  byId("table").removeAttribute("aria-busy");
  stayLive(session, giveUp);
  await attempt(() => greet(asked, nameless))();
}

/** @param {URLSearchParams} asked @param {number[]} nameless */
async function greet(asked, nameless) {
  if (asked.has("replay")) return beginReplay(session);
  if (asked.has("join") && !session.seats.length) return offerSeats(session);
  if (asked.has("join")) toast("You have a seat at this table already. That link is for the others.");
  if (asked.has("invite")) await invite(session);
  const isOwn = asked.has("seat") && nameless.length === 1 && session.extra === null;
  if (isOwn && !session.scene.over) await askName(session, nameless[0]);
}

addEventListener("hashchange", () => location.reload());
start().catch(giveUp);
