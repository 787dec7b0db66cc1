/** The person at this browser: their name, and the private link that brings their games to another device. */

import { api, ApiError } from "./api.js";
import { confirmed, dialog } from "./dialogs.js";
import { button, el, toast } from "./dom.js";
import { forget, keptTables, knownTables, preference } from "./keyring.js";
import { linkToShare, localWarning, originOf } from "./links.js";
import { stopPushHere } from "./notices.js";
import { leaveFor, once } from "./once.js";

/** Offer this name at new tables, on all the person's devices. @param {string} name */
export async function rememberName(name) {
  if (!name.trim() || name === preference("name")) return;
  preference("name", name);
  await api("POST", "/me/name", { name }).catch(() => {}); // the seat has the name all the same
}

/** What this browser has kept, for the server to add to its person's. */
export const kept = () => ({ tables: keptTables(), name: preference("name") });

/** @param {string} key from a private link @returns {Promise<boolean>} whether this browser is now that person's */
export async function openPrivateLink(key) {
  const open = (/** @type {boolean} */ merge) => api("POST", "/me/link/open", { key, merge, ...kept() });
  const person = await open(false).catch(async (error) => {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
    const risk = "Go on only if the link is your own: whoever has it gets these games too.";
    return (await confirmed(`${error.message}. ${risk}`, "It is mine")) && open(true);
  });
  if (!person) return false;
  preference("name", person.name);
  toast(`This device now has ${person.name ? `${person.name}'s` : "your"} games.`);
  return true;
}

/** For where a link cannot be opened, as in an installed app. @returns {Promise<boolean>} */
export function pastePrivateLink() {
  const field = el("input", { required: true, autocomplete: "off", spellcheck: "false" });
  const submit = async () => {
    const key = field.value.match(/#me=([\w-]+)/)?.[1];
    if (!key) throw new Error("That is no private link, which has “#me=” in it. Open a table's link in the browser.");
    if (!(await openPrivateLink(key))) throw new Error("Nothing was changed.");
  };
  const lost =
    "If you have lost it, and have no other device with your games, ask whoever started each table: " +
    "they can make a new link for your seat, under Invite.";
  const body = [el("label", {}, "Your private link", field), el("p", { class: "note" }, lost)];
  return dialog("Bring my games here", body, { accept: "Open", submit });
}

async function signOut() {
  const warning =
    "This device will forget you and your games. Only your private link brings them back, so save it first.";
  if (!(await confirmed(warning, "Forget me"))) return;
  await api("POST", "/me/games", kept()); // so that the link has them all
  await stopPushHere();
  await api("DELETE", "/me");
  knownTables().forEach(forget);
  preference("name", "");
  await leaveFor("/");
}

export const showPrivateLink = once(async () => {
  const [{ public_url }, { path }] = await Promise.all([api("GET", "/games"), api("POST", "/me/link")]);
  await api("POST", "/me/games", kept());
  const origin = originOf(public_url);
  const link = (/** @type {string} */ path) => linkToShare("Your private link", origin + path, true);
  const place = el("div", {}, link(path));
  const replace = async () => {
    const warning = "The present link will stop working, and your other devices will need the new one.";
    if (await confirmed(warning, "Replace it"))
      place.replaceChildren(link((await api("POST", "/me/link/replace")).path));
  };
  const name = el("input", { value: preference("name"), autocomplete: "nickname" });
  const rename = async () => preference("name", (await api("POST", "/me/name", { name: name.value })).name);
  await dialog(
    "You, on any device",
    [
      el("p", {}, "This link brings your name and all your games to any device. Save it, and show it to nobody."),
      localWarning(origin),
      place,
      el("label", {}, "Your name at new tables", name),
      el("div", { class: "row" }, button("Replace the link", once(replace)), button("Forget me here", once(signOut))),
    ],
    { accept: "Save the name", cancel: "Close", submit: rename },
  );
});
