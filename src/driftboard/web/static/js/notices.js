/** Choosing how to hear of one's turn. */

import { api } from "./api.js";
import { dialog } from "./dialogs.js";
import { button, el, patchChildren } from "./dom.js";
import { addingFields } from "./notices/adding.js";
import { loadChoices } from "./notices/choices.js";
import { channelItem } from "./notices/listing.js";
import { obstacle, thisDevice, turnOnPush, unsubscribe } from "./notices/push.js";
import { once } from "./once.js";

/**
 * @typedef {import("./notices/choices.js").Choices} Choices
 * @typedef {(deed: () => Promise<string>) => () => Promise<void>} Act makes a listener that reports how a deed went
 */

const WATCHING = 3000; // milliseconds between looks at an address that is yet to be confirmed

/** @param {number} seconds */
function reminder(seconds) {
  if (!seconds) return "";
  const [size, unit] = seconds % 86400 === 0 ? [86400, "day"] : seconds % 3600 === 0 ? [3600, "hour"] : [60, "minute"];
  const amount = Math.round(seconds / size);
  return `, and once more after ${amount} ${unit}${amount === 1 ? "" : "s"}`;
}

/** @param {Choices} choices @param {string} device @param {Act} act */
function pushOffer({ services, channels, push_key }, device, act) {
  const cause = services.push ? obstacle() : "Whoever runs this server has not allowed push.";
  if (cause) return el("p", { class: "note" }, cause);
  const isOn = channels.some((channel) => device && channel.device === device && channel.state === "active");
  if (isOn) return el("p", { class: "note" }, "Push is on, even while Driftboard is closed.");
  const turnOn = act(async () => {
    await turnOnPush(push_key);
    return "Push is on. Press Test to try it.";
  });
  return button("Turn on push", turnOn, "primary");
}

/** @param {string} table @param {boolean} isMuted @param {Act} act */
function muteSwitch(table, isMuted, act) {
  const change = act(async () => {
    const muted = box.checked;
    try {
      await api("POST", `/matches/${table}/muting`, { muted });
      isMuted = muted;
    } finally {
      box.checked = isMuted;
    }
    return muted ? "This table is muted." : "You will hear of this table again.";
  });
  /** @type {HTMLInputElement} */
  const box = el("input", { type: "checkbox", checked: isMuted, change });
  return el("label", {}, "Mute this table", box);
}

/** @param {string} [table] the id of the table that it is opened from */
export async function openNotices(table) {
  let choices = await loadChoices();
  if (!Object.keys(choices.services).length && !choices.channels.length) {
    const why =
      "Whoever runs this server has not allowed it to send notices: no push, mail, Discord, Slack, ntfy or webhook.";
    return dialog("Notices", [el("p", {}, why), el("p", { class: "note" }, "They can, with --notify or --smtp.")]);
  }
  const list = el("ul", { class: "notice-channels", "aria-label": "Where your notices go" });
  const push = el("div");
  const outcome = el("p", { class: "notice-outcome", role: "status", tabindex: -1 });

  /** @type {Act} */
  const act = (deed) =>
    once(async () => {
      outcome.textContent = "One moment…";
      outcome.classList.remove("warn");
      const said = await deed().catch((/** @type {Error} */ error) => error);
      await refresh();
      outcome.textContent = said instanceof Error ? said.message.replace(/\.?$/, ".") : said;
      outcome.classList.toggle("warn", said instanceof Error);
      if (document.activeElement === document.body) outcome.focus({ preventScroll: true }); // its button is gone
    });

  async function draw() {
    const device = await thisDevice();
    const items = choices.channels.map((channel) => channelItem(channel, !!device && channel.device === device, act));
    patchChildren(list, items);
    patchChildren(push, [pushOffer(choices, device, act)]);
    list.hidden = !items.length;
  }

  async function refresh() {
    choices = await loadChoices().catch(() => choices);
    await draw();
  }

  await draw();
  const isUnconfirmed = () => choices.channels.some((channel) => channel.state === "unconfirmed");
  const watch = setInterval(() => isUnconfirmed() && !document.hidden && refresh(), WATCHING);
  await dialog("Notices", [
    el("p", {}, `Hear when it is your turn at any of your tables${reminder(choices.remind_after)}.`),
    list,
    table && muteSwitch(table, choices.muted.includes(table), act),
    el("h3", { class: "notice-heading" }, "On this device"),
    push,
    el("h3", { class: "notice-heading" }, "Somewhere else"),
    ...addingFields(choices.services, act),
    outcome,
  ]);
  clearInterval(watch);
}

/** For a device that its person leaves. It never fails: the server drops a channel whose subscription has ended. */
export async function stopPushHere() {
  const device = await thisDevice();
  if (!device) return;
  const removal = loadChoices().then(({ channels }) => {
    const own = channels.find((channel) => channel.device === device);
    return own && api("DELETE", `/me/channels/${own.id}`);
  });
  await Promise.allSettled([removal, unsubscribe()]);
}
