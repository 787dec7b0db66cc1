/** The fields for adding an address. */

import { api } from "../api.js";
import { el, options } from "../dom.js";
import { TITLES } from "./choices.js";

/** @typedef {Exclude<import("./choices.js").Service, "push">} Pasted */

/** @type {Record<Pasted, { label: string, example: string, help: string }>} */
const KINDS = {
  mail: {
    label: "Mail address",
    example: "ada@example.org",
    help: "It gets a link to confirm, and no notice until you have.",
  },
  discord: {
    label: "Webhook URL",
    example: "https://discord.com/api/webhooks/…",
    help: "In a channel's settings, choose Integrations, Webhooks, New Webhook, and Copy Webhook URL.",
  },
  slack: {
    label: "Webhook URL",
    example: "https://hooks.slack.com/services/…",
    help: "In your Slack app's settings, choose Incoming Webhooks, add one for a channel, and copy its URL.",
  },
  ntfy: {
    label: "Topic, or its URL",
    example: "my-games-k3x9q7",
    help: "Subscribe to the same topic in the ntfy app. Whoever guesses a topic can read it, so make it a long one.",
  },
  webhook: { label: "Webhook URL", example: "https://example.org/hook", help: "Each notice is posted to it as JSON." },
};

/**
 * @param {import("./choices.js").Choices["services"]} services
 * @param {import("../notices.js").Act} act
 */
export function addingFields(services, act) {
  const kinds = /** @type {Pasted[]} */ (Object.keys(KINDS));
  /** @type {[string, string][]} */
  const titles = kinds.map((kind) => [kind, TITLES[kind] + (services[kind] ? "" : " (not allowed here)")]);
  const service = el(
    "select",
    { change: explain },
    options(
      titles,
      kinds.find((kind) => services[kind]),
    ),
  );
  const address = el("input", {
    id: "notice-address",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: 2000,
    "aria-describedby": "notice-help",
  });
  const label = el("label", { for: address.id });
  const help = el("p", { id: "notice-help", class: "note" });
  // As the form's only submit button, it also takes Enter in the field.
  const add = el("button", { click: act(submit) }, "Add");
  const entry = el("div", { class: "notice-entry" }, label, address, add);

  function explain() {
    const kind = /** @type {Pasted} */ (service.value);
    const hosts = services[kind];
    const where = hosts && ["ntfy", "webhook"].includes(kind) ? ` This server sends only to ${hosts.join(", ")}.` : "";
    help.textContent = hosts ? KINDS[kind].help + where : "Whoever runs this server has not allowed this service.";
    label.textContent = KINDS[kind].label;
    address.placeholder = KINDS[kind].example;
    address.inputMode = kind === "mail" ? "email" : "url";
    address.autocomplete = kind === "mail" ? "email" : "off";
    entry.hidden = !hosts;
  }

  async function submit() {
    /** @type {import("./choices.js").Channel} */
    const channel = await api("POST", "/me/channels", { service: service.value, address: address.value });
    address.value = "";
    return channel.state === "unconfirmed"
      ? "A mail is on its way. Open the link in it to confirm."
      : "Added. Press Test to try it.";
  }

  explain();
  return [el("label", {}, "Service", service), entry, help];
}
