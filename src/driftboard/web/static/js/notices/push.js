/** This browser's push subscription. */

import { api } from "../api.js";

const ACTIVATION = 10000; // milliseconds to wait for the service worker

const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
const isApple =
  /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
const isInstalled = matchMedia("(display-mode: standalone)").matches;

const BLOCKED =
  "Notifications are blocked for this site. Allow them in the browser's or the device's settings, and open this again.";

/** Why this device cannot take pushes, if it cannot. */
export function obstacle() {
  if (!isSecureContext) return "Browsers allow push only over HTTPS, and this server's address is plain HTTP.";
  if (!canPush && isApple && !isInstalled)
    return (
      "On an iPhone or iPad, install Driftboard first: tap Share, then Add to Home Screen. The app starts without " +
      "your games, so copy “My private link” here, and paste it under “Bring my games here” in the app. " +
      "Then turn on push there."
    );
  if (!canPush) return isApple ? "Push needs iOS 16.4 or later." : "This browser, or its private window, has no push.";
  return Notification.permission === "denied" ? BLOCKED : "";
}

/** @returns {Promise<PushSubscription | null>} */
async function subscription() {
  const registration = canPush ? await navigator.serviceWorker.getRegistration() : undefined;
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** What the server's list knows this device by, or nothing if it has no subscription. */
export async function thisDevice() {
  const endpoint = (await subscription().catch(() => null))?.endpoint;
  if (!endpoint) return "";
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(endpoint));
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function unsubscribe() {
  await (await subscription())?.unsubscribe();
}

/** @returns {Promise<ServiceWorkerRegistration>} */
async function activeWorker() {
  await navigator.serviceWorker.register("/service-worker.js");
  const late = new Promise((_, reject) => setTimeout(reject, ACTIVATION));
  return Promise.race([navigator.serviceWorker.ready, late]);
}

/** Call this straight from a click, or Safari will not ask for permission. @param {string} key the server's */
export async function turnOnPush(key) {
  const permission = await Notification.requestPermission();
  if (permission !== "granted")
    throw new Error(permission === "denied" ? BLOCKED : "Push needs your permission, which the browser asks for.");
  let made;
  try {
    const { pushManager } = await activeWorker();
    await unsubscribe(); // an old one may have lapsed, or be for another key
    const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  } catch (error) {
    const hint = "It may be offline, in a private window, or have push switched off in its settings.";
    throw new Error(`This browser could not sign up with its push service. ${hint}`, { cause: error });
  }
  await api("POST", "/me/channels", { service: "push", address: made.endpoint, keys: made.toJSON().keys });
}
