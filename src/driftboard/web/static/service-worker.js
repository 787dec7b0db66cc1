/** Shows pushes and opens their tables. It handles no request and caches nothing, so no page is ever stale. */

/** @type {any} TypeScript cannot know a page's globals and a worker's in one project */
const worker = self;

/** @param {string} type @param {(event: any) => Promise<unknown>} work */
function on(type, work) {
  worker.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(work(event)));
}

/** @param {{ json(): any } | null} data */
function read(data) {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** @param {string} method @param {string} path @param {unknown} [body] */
async function api(method, path, body) {
  const headers = { "Content-Type": "application/json", "Driftboard-Page": "1" };
  const response = await fetch(`/api${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.status === 204 ? null : response.json();
}

/** @param {string} text */
async function hashed(text) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

on("install", () => worker.skipWaiting());

// Every push must show something, or Safari ends the subscription.
on("push", (event) => {
  const { title = "Driftboard", body = "", path = "/", table = "", kind = "" } = read(event.data);
  const isOfTurn = ["turn", "reminder", "late", "over"].includes(kind); // and so takes the place of the last such
  return worker.registration.showNotification(title, {
    body,
    tag: isOfTurn ? table : `${table} ${kind}`,
    renotify: true,
    icon: "/static/icons/192.png",
    badge: "/static/icons/badge.png",
    data: { path },
  });
});

on("notificationclick", async ({ notification }) => {
  notification.close();
  const { pathname } = new URL(notification.data?.path ?? "/", location.origin);
  /** @type {{ url: string, focus(): Promise<unknown> }[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((one) => new URL(one.url).pathname === pathname);
  return open ? open.focus() : worker.clients.openWindow(location.origin + pathname);
});

on("pushsubscriptionchange", async ({ oldSubscription, newSubscription }) => {
  /** @type {import("./js/notices/choices.js").Choices} */
  const { channels, push_key } = await api("GET", "/me/notices");
  const device = oldSubscription && (await hashed(oldSubscription.endpoint)); // older Firefox names none
  const old = channels.find((one) => one.service === "push" && (!device || one.device === device));
  if (!old) return; // it has been removed from another device, and stays so
  const how = { userVisibleOnly: true, applicationServerKey: push_key };
  const made = newSubscription ?? (await worker.registration.pushManager.subscribe(how));
  if (device) await api("DELETE", `/me/channels/${old.id}`); // first, since the person may be at their limit
  await api("POST", "/me/channels", { service: "push", address: made.endpoint, keys: made.toJSON().keys });
});
