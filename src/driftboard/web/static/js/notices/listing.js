/** The list of a person's devices and addresses. */

import { api } from "../api.js";
import { el } from "../dom.js";
import { TITLES } from "./choices.js";
import { unsubscribe } from "./push.js";

/** @typedef {import("./choices.js").Channel} Channel */

/** @param {Channel} channel */
function stateOf({ state, failure, service }) {
  if (state === "stopped") return "Stopped by its link. Add it again to start again.";
  if (state === "gone") return service === "push" ? "Off: turn push on again on that device." : `Off: ${failure}.`;
  const waiting = "Waiting for you to confirm, by the link in the mail. Add it again for another mail.";
  if (failure) return `${state === "unconfirmed" ? "Not confirmed. " : ""}The last attempt failed: ${failure}.`;
  return state === "unconfirmed" ? waiting : "On.";
}

/** @param {Channel} channel @param {boolean} isHere whether it is this device @param {import("../notices.js").Act} act */
export function channelItem(channel, isHere, act) {
  const path = `/me/channels/${channel.id}`;
  const day = new Date(channel.added * 1000).toLocaleDateString("en", { day: "numeric", month: "short" });
  const device = isHere ? "this device" : `${channel.address}, since ${day}`;
  const [title, address] = [TITLES[channel.service], channel.service === "push" ? device : channel.address];

  /** @param {string} text @param {() => Promise<string>} deed */
  const control = (text, deed) =>
    el("button", { type: "button", "aria-label": `${text} ${title} ${address}`, click: act(deed) }, text);
  const test = control("Test", async () => {
    await api("POST", `${path}/test`);
    return "A test has been sent.";
  });
  const remove = control("Remove", async () => {
    await api("DELETE", path);
    if (isHere) await unsubscribe();
    return "Removed.";
  });

  const state = el("p", { class: channel.failure ? "note warn" : "note" }, stateOf(channel));
  const canTest = ["active", "gone"].includes(channel.state);
  return el(
    "li",
    { "data-key": channel.id },
    el("div", {}, el("b", {}, title), " ", address),
    canTest && test,
    remove,
    state,
  );
}
