/** What an editor needs from the server before it can begin. */

import { api } from "../api.js";
import { toast } from "../dom.js";
import { insist } from "../retrying.js";
import { library } from "../setup.js";
import { GAME } from "./draft.js";

/**
 * @typedef {object} Setting a key of a file, or a number of the box
 * @property {(string | number)[]} keys which lead to it
 * @property {string} name in full, which is its `heading` and its `title`
 * @property {string} heading
 * @property {string} title
 * @property {string} about
 * @property {any} usual
 * @property {string} usual_words
 * @property {Record<string, string>} words for those choices that do not speak for themselves
 * @property {string[]} types as JSON Schema names them
 * @property {any[]} choices
 * @property {number | null} low
 * @property {number | null} high
 * @property {Setting[]} entry what each entry holds, if it is a list
 */

const ask = () => Promise.all([library(), api("GET", `/editors/${GAME}`)]);

/** `served` is the game's own description of its files. */
export const [games, served] = /** @type {Awaited<ReturnType<typeof ask>>} */ (await insist(ask, toast, () => true));
