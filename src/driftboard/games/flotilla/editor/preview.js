/** The entry that is being edited, as the server words and prints it. */

import { api, byId, GAME, setMarkup } from "/static/editor-kit.js";

const PAUSE = 120; // milliseconds

export class Preview {
  /** @param {() => void} found called when its fault has changed */
  constructor(found) {
    this.found = found;
    this.fault = "";
    this.subject = "";
    this.latest = "";
    this.timer = 0;
  }

  /** @param {import("/static/editor-kit.js").Draft} draft @param {string | undefined} part @param {number} entry */
  show(draft, part, entry) {
    const subject = part ? `${draft.kept.id} ${part} ${entry}` : "";
    const latest = subject && subject + draft.json;
    byId("preview").hidden = !part;
    if (latest === this.latest) return;
    const isOther = subject !== this.subject;
    if (isOther) this.fault = "";
    byId("preview").classList.toggle("other", isOther || byId("preview").classList.contains("other"));
    [this.subject, this.latest] = [subject, latest];
    clearTimeout(this.timer);
    if (part)
      this.timer = setTimeout(() => this.ask({ part, number: entry + 1, content: draft.data }), isOther ? 0 : PAUSE);
  }

  /** While an entry has a fault, its last picture stays, dimmed. @param {object} request */
  async ask(request) {
    const { latest } = this;
    // The findings say so if the server is down.
    const { html = "", fault = "" } = await api("POST", `/editors/${GAME}/preview`, request).catch(() => ({}));
    if (latest !== this.latest) return;
    const node = byId("preview");
    if (html || node.classList.contains("other")) setMarkup(node, html);
    node.classList.remove("other");
    node.classList.toggle("stale", !html);
    if (fault === this.fault) return;
    this.fault = fault;
    this.found();
  }
}
