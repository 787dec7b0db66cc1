/** On a small screen, all but the board and the dock opens in sheets, one at a time. */

import { around, byId, on } from "../dom.js";

/** The same query as in phone.css. */
export const small = matchMedia("(max-width: 1199px)");

const tabs = [.../** @type {NodeListOf<HTMLElement>} */ (byId("tabs").querySelectorAll("[data-sheet]"))];
let open = "";

/** @param {string} id of a sheet, or "" to close it */
export function openSheet(id) {
  open = id;
  byId("table").classList.toggle("sheet-open", Boolean(id));
  for (const tab of tabs) {
    const sheet = byId(tab.dataset.sheet ?? "");
    tab.setAttribute("aria-expanded", String(sheet.classList.toggle("open", sheet.id === id)));
  }
}

/** Say whether a sheet has anything to show. @param {string} id @param {boolean} offered */
export function offerSheet(id, offered) {
  for (const node of [byId(id), ...tabs.filter((tab) => tab.dataset.sheet === id)]) node.hidden = !offered;
  if (!offered && open === id) openSheet("");
}

/** The two parts that lie elsewhere on a small screen. */
function arrange() {
  if (small.matches) {
    byId("tabs").append(byId("views"));
    byId("stage").after(byId("lesson"));
  } else {
    byId("result").before(byId("views"));
    byId("dock").before(byId("lesson"));
  }
}

export function showSheets() {
  small.addEventListener("change", arrange);
  arrange();
  openSheet("");
  on("table", "click", (event) => {
    const id = around(event, "[data-sheet]")?.dataset.sheet;
    if (id) openSheet(id === open ? "" : id);
  });
  on("choices", "click", () => openSheet(""));
}
