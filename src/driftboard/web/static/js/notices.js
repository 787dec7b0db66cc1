/** Choosing how to hear of one's turn. */

import { dialog } from "./dialogs.js";

/** @param {string} [table] the id of the table that it is opened from */
export async function openNotices(table) {
  await dialog("Notices", [table]);
}

export async function stopPushHere() {}
