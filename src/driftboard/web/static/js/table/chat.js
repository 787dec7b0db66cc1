/** The chat. */

import { attempt, button, byId, el, on, toast } from "../dom.js";
import { preference } from "../keyring.js";
import { ignoreRepeat, once } from "../once.js";
import { when } from "../times.js";
import { offerSheet } from "./sheets.js";

/** @typedef {import("./session.js").Session} Session @typedef {import("./session.js").Message} Message */

const NEAR_THE_END = 40; // pixels, within which a reader follows new messages

/** The field is emptied at once, ready for the next message. Whatever is not sent comes back. @param {Session} session */
function takeMessages(session) {
  const field = /** @type {HTMLInputElement} */ (byId("say").querySelector("input"));
  /** @type {string[]} sent one at a time, so that they arrive in order */
  const waiting = [];

  /** Ahead of what has been typed since, with the caret where it was. @param {string} text */
  function putBack(text) {
    if (field.value) field.setRangeText(`${text} `, 0, 0, field.selectionEnd ? "preserve" : "end");
    else field.value = text;
  }

  async function sendAll() {
    byId("unsent").hidden = true;
    try {
      for (; waiting.length; waiting.shift()) await session.call("POST", "/chat", { text: waiting[0] });
    } catch (error) {
      putBack(waiting.splice(0).join(" "));
      byId("unsent").hidden = false;
      byId("unsent").textContent = `Not sent. ${/** @type {Error} */ (error).message}`;
    }
  }

  on("say", "submit", (event) => {
    event.preventDefault();
    if (!field.value.trim()) return;
    ignoreRepeat();
    waiting.push(field.value);
    field.value = "";
    return waiting.length === 1 && sendAll();
  });
}

/** @param {Message} message @param {string[]} names */
function item({ seat, text, time }, names) {
  const stamp = time !== null && el("time", { datetime: new Date(time * 1000).toISOString() }, when(time));
  const words = el("span", {}, seat !== null && el("b", {}, `${names[seat]}: `), text);
  return el("li", { class: seat === null && "remark" }, stamp, words);
}

class Chat {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.list = byId("chat");
    /** @type {Message[]} in order, with none missing between them */
    this.messages = [];
    this.hasStart = false;
    this.drawn = "";
    this.earlier = el(
      "li",
      {},
      button(
        "Earlier messages",
        once(() => this.readBack()),
        "quiet",
      ),
    );
  }

  /** The number of the last message that this browser has had on show. */
  get read() {
    return Number(preference(`chat.read.${this.session.id}`) || -1);
  }

  /** @param {Message[]} latest */
  take(latest) {
    const last = this.messages.at(-1)?.number ?? -1;
    const meets = (latest[0]?.number ?? 0) <= last + 1;
    // What the table says as it happens is shown at once, since the chat may be out of sight.
    const remarks = this.drawn ? latest.filter(({ number, seat }) => number > last && seat === null) : [];
    if (remarks.length) toast(remarks.map(({ text }) => text).join(" "));
    this.messages = [...this.messages.filter(({ number }) => meets && number < latest[0]?.number), ...latest];
    this.hasStart &&= meets;
    const { list } = this;
    this.draw(() => list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END);
  }

  async readBack() {
    const earlier = await this.session.call("GET", `/chat?before=${this.messages[0].number}`);
    const fromTheEnd = this.list.scrollHeight - this.list.scrollTop;
    this.hasStart = !earlier.length;
    this.messages = [...earlier, ...this.messages];
    this.draw(() => false);
    this.list.scrollTop = this.list.scrollHeight - fromTheEnd;
    this.list.focus({ preventScroll: true });
  }

  /** @param {() => boolean} isFollowing asked only if there is something to draw, since it lays out the page */
  draw(isFollowing) {
    const { list, messages, session } = this;
    const names = session.scene.seats.map((seat) => seat.name);
    const subject = JSON.stringify([names, messages[0]?.number, messages.at(-1)?.number, this.hasStart]);
    if (subject === this.drawn) return;
    const follows = isFollowing() || session.seats.includes(messages.at(-1)?.seat ?? -1);
    this.drawn = subject;
    const hasMore = !this.hasStart && messages[0]?.number > 0;
    list.replaceChildren(...(hasMore ? [this.earlier] : []), ...messages.map((message) => item(message, names)));
    if (follows) list.scrollTop = list.scrollHeight;
    this.countUnread();
  }

  countUnread() {
    const { messages, session } = this;
    const last = messages.at(-1)?.number ?? -1;
    if (last > this.read && this.list.clientHeight && !document.hidden)
      preference(`chat.read.${session.id}`, String(last));
    const { read } = this;
    const unread = messages.filter(({ number, seat }) => number > read && !session.seats.includes(seat ?? -1)).length;
    byId("unread").hidden = !unread;
    byId("unread").replaceChildren(unread > 99 ? "99+" : String(unread), el("span", { class: "unseen" }, " unread"));
  }
}

/** @param {Session} session */
export function showChat(session) {
  takeMessages(session);
  const chat = new Chat(session);
  let wasClosed = true;
  new ResizeObserver(() => {
    if (wasClosed) chat.list.scrollTop = chat.list.scrollHeight; // a closed sheet cannot be scrolled
    wasClosed = !chat.list.clientHeight;
    chat.countUnread();
  }).observe(chat.list);
  document.addEventListener(
    "visibilitychange",
    attempt(() => chat.countUnread()),
  );
  on("enlarge-chat", "click", () => {
    byId("enlarge-chat").setAttribute("aria-pressed", String(byId("talk").classList.toggle("large")));
  });
  session.watchers.push(({ talk, seats }) => {
    const others = seats.some((seat, number) => seat.owned && !session.seats.includes(number));
    offerSheet("talk", others || talk.length > 0);
    byId("say").hidden = !session.seats.length;
    chat.take(talk);
  });
}
