/** What the server can send notices by, and what this browser's person has chosen. */

import { api } from "../api.js";

/**
 * @typedef {"push" | "mail" | "discord" | "slack" | "ntfy" | "webhook"} Service
 * @typedef {object} Channel
 * @property {string} id
 * @property {Service} service
 * @property {string} address masked
 * @property {string} device for push, the hash of its endpoint
 * @property {"unconfirmed" | "active" | "stopped" | "gone"} state
 * @property {string} failure
 * @property {number} added
 * @typedef {object} Choices what `GET /api/me/notices` answers
 * @property {Partial<Record<Service, string[]>>} services those that are allowed, with their hosts
 * @property {string} push_key
 * @property {number} remind_after
 * @property {Channel[]} channels
 * @property {string[]} muted
 */

/** @type {Record<Service, string>} */
export const TITLES = {
  push: "Push",
  mail: "Mail",
  discord: "Discord",
  slack: "Slack",
  ntfy: "ntfy",
  webhook: "Webhook",
};

export const serverSendsNotices = document.documentElement.hasAttribute("data-notices");

/** @type {Choices | null} */
let latest = null;

/** @returns {Promise<Choices>} */
export async function loadChoices() {
  return (latest = await api("GET", "/me/notices"));
}

/** As far as this page has heard. One that is unconfirmed may be confirmed elsewhere at any time. @param {string} table */
export function hearsOf(table) {
  const isLive = (/** @type {Channel} */ channel) => ["active", "unconfirmed"].includes(channel.state);
  return latest !== null && latest.channels.some(isLive) && !latest.muted.includes(table);
}
