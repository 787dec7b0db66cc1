/** What can be studied: the shipped games, this browser's drafts, files that were added, and a board from an address. */

import { api } from "../api.js";
import { options, patchChildren } from "../dom.js";
import { draftTitles, keptDrafts, readDraft } from "../drafts.js";

/**
 * @typedef {import("../setup.js").Offer} Offer
 * @typedef {import("../setup.js").Edition} Edition
 * @typedef {{ name: string, offer: Offer }} OwnFile
 */

export const HANDED = "handed";
const FILE = "file-";

/** Choose a value, or the first if it is not on offer. @param {HTMLSelectElement} list @param {string} value */
export function select(list, value) {
  list.value = value;
  if (list.selectedIndex < 0) list.selectedIndex = 0;
}

/** Offer these, and keep the choice if it is among them. @param {HTMLSelectElement} list @param {[string | number, string][]} choices */
export function offer(list, choices) {
  const chosen = list.value;
  patchChildren(list, options(choices));
  select(list, chosen);
}

/** A subject is an edition's number, a draft's id, a file's number, or the board that was handed over. */
export class Subjects {
  /** @param {Edition[]} editions @param {Offer | null} handed @param {string} handedDraft @param {OwnFile[]} files */
  constructor(editions, handed, handedDraft, files) {
    this.editions = editions;
    this.handed = handed;
    this.handedDraft = handedDraft;
    this.files = files;
  }

  /** @param {string} name @param {string} game */
  ownTitle(name, game) {
    const isOfComponents = this.editionOf(game)?.settings.some((setting) => setting.name === "components");
    return `${name} (your ${isOfComponents ? "components" : "board"})`;
  }

  /** @returns {{ id: string, title: string, game: string }[]} */
  all() {
    const shipped = this.editions.map(({ title, house, game }, n) => ({
      id: String(n),
      title: house ? `${title} (house content)` : title,
      game,
    }));
    const drafts = keptDrafts();
    const own = draftTitles(drafts).map(([id, title]) => {
      const game = drafts.find((draft) => draft.id === id)?.game ?? "";
      return { id, title: this.ownTitle(title, game), game };
    });
    if (this.handed && !readDraft(this.handedDraft))
      own.push({ id: HANDED, title: this.ownTitle(this.handed.name ?? "", this.handed.game), game: this.handed.game });
    const files = this.files.map(({ name, offer }, n) => ({
      id: FILE + n,
      title: `${name} (your file)`,
      game: offer.game,
    }));
    return [...shipped, ...own, ...files];
  }

  /** A file of the same name takes the old one's place. @param {File} file @returns {Promise<string>} its subject */
  async add(file) {
    const { game, edition, players, options } = await api("POST", "/files", file);
    const place = this.files.findIndex(({ name }) => name === file.name);
    const number = place < 0 ? this.files.length : place;
    this.files[number] = { name: file.name, offer: { game, edition, players, options } };
    return FILE + number;
  }

  /** A draft is read anew each time, since its editor may be open in another tab. @param {string} subject */
  contentOf(subject) {
    return readDraft(subject)?.content;
  }

  /** @param {string} subject @param {(content: any) => Promise<any>} check of a draft @returns {Promise<Offer>} */
  async offerOf(subject, check) {
    const content = this.contentOf(subject);
    if (content !== undefined) return check(content);
    const file = subject.startsWith(FILE) && this.files[Number(subject.slice(FILE.length))];
    const found = file ? file.offer : subject === HANDED ? this.handed : this.editions[Number(subject)];
    if (!found) throw new Error("That draft has been deleted.");
    return found;
  }

  /** @param {string} game */
  editionOf(game) {
    return this.editions.find((one) => one.game === game);
  }
}
