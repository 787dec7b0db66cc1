/** Seating a new game, from the home page, a file, a branch, the editor or the lab. */

import { api } from "./api.js";
import { dialog } from "./dialogs.js";
import { button, el, options } from "./dom.js";
import { keep, preference, tableAddress } from "./keyring.js";
import { levelNote } from "./level-note.js";
import { leaveFor, once } from "./once.js";
import { rememberName } from "./me.js";
import { SettingsForm, versionSetting } from "./settings.js";
import { TermsForm, pace } from "./terms.js";
import { ValuesForm } from "./values.js";

export { pace };

/**
 * @typedef {object} Offer what there is to start a game from
 * @property {string} game
 * @property {string} edition
 * @property {number[]} players
 * @property {Record<string, any>} options
 * @property {string} [name] of an uploaded map or component file
 * @property {string} [board] the key of one that ships with the edition, beside its first
 * @property {string[]} [moves] already made
 * @property {number} [rules_version] under which they were made
 * @property {string[]} [warnings]
 * @property {Partial<Company>} [table] who played it, and on what terms
 * @property {boolean} [over]
 * @typedef {import("./terms.js").Terms & { seats: string[], names: string[] }} Company
 * @typedef {Offer & { title: string, house: string, has_values: boolean, rules_versions: number, levels: Record<string, string>, settings: import("./settings.js").Setting[] }} Edition
 */

const HERE = "here";
const FRIEND = "friend";
const MOST_WARNINGS = 3;

/** @returns {Promise<{ editions: Edition[], boards: Edition[], bots: string[], public_url: string }>} */
export async function library() {
  const found = await api("GET", "/games");
  for (const edition of found.editions) Object.assign(edition.options, edition.offered);
  return found;
}

/**
 * Keep a new table's secrets, and go to it.
 * @param {{ id: string, tokens: (string | null)[], host: string }} made @param {string[]} kinds by seat
 * @param {string} [first] what the table does first: "invite" or "replay"
 */
export function sitDown(made, kinds = [HERE], first = kinds.includes(FRIEND) ? "invite" : "") {
  /** @type {import("./keyring.js").Keys} */
  const keys = { seats: {}, invitations: {}, host: made.host };
  made.tokens.forEach((token, seat) => {
    if (token) keys[kinds[seat] === HERE ? "seats" : "invitations"][seat] = token;
  });
  const carried = keep(made.id, keys);
  if (first) carried.set(first, "");
  return leaveFor(tableAddress(made.id, carried));
}

/**
 * @param {number} seat @param {Record<string, string>} levels a few words on each bot
 * @param {string} chosen @param {string} value its name
 */
function seatRow(seat, levels, chosen, value) {
  /** @type {[string, string][]} */
  const kinds = [
    [HERE, "At this screen"],
    [FRIEND, "Invite a friend"],
  ];
  for (const [bot, about] of Object.entries(levels)) kinds.push([bot, `Bot: ${bot} (${about})`]);
  const kind = el("select", { "aria-label": `Seat ${seat + 1}` }, options(kinds, chosen));
  const name = el("input", { "aria-label": `Name for seat ${seat + 1}`, value });
  const update = () => {
    name.hidden = kind.value in levels;
    kind.classList.toggle("bot", name.hidden);
    name.placeholder = kind.value === FRIEND ? "Their name" : "Name";
  };
  kind.addEventListener("change", update);
  update();
  return { kind, name, node: el("div", { class: "seat-row" }, el("b", {}, seat + 1), kind, name) };
}

/** @param {string} warning */
export function warningNote(warning) {
  return el("p", { class: "note warn" }, `Warning: ${warning}`);
}

/** Many are folded away, so that the seats stay in view. @param {string[]} warnings */
function warningNotes(warnings) {
  const notes = warnings.map(warningNote);
  if (notes.length <= MOST_WARNINGS) return notes;
  return [el("details", {}, el("summary", {}, `It can be played, with ${notes.length} warnings`), notes)];
}

/** @param {Offer} offer @param {Partial<Company>} company @param {Record<string, any>} [options] */
function createTable({ game, options: given, moves = [], rules_version }, company, options = given) {
  return api("POST", "/matches", {
    game,
    options,
    moves,
    rules_version: options.rules_version ?? rules_version,
    ...company,
  });
}

/** @param {Offer} offer @param {string[]} [seated] the kinds of player to suggest */
async function seatPlayers(offer, seated = offer.table?.seats ?? []) {
  const { editions, boards, bots } = await library();
  const edition = /** @type {Edition} */ (
    editions.find((e) => e.game === offer.game && e.edition === offer.edition) ?? editions[0]
  );
  const suggested = (/** @type {number} */ seat) =>
    (seated[seat] ?? (seat && !offer.moves ? "easy" : HERE)).replace("human", HERE);
  const names = offer.table?.names?.some(Boolean) ? offer.table.names : [preference("name")];
  /** @type {ReturnType<typeof seatRow>[]} */
  const rows = [];
  const [seating, count] = [el("div", { class: "fields" }), el("select")];
  const seatMenus = () => rows.slice(0, Number(count.value)).map((row) => row.kind);
  const level = await levelNote(edition, () => seatMenus().filter((menu) => bots.includes(menu.value)));
  seating.addEventListener("change", level.update);
  function showRows() {
    while (rows.length < Number(count.value))
      rows.push(seatRow(rows.length, edition.levels, suggested(rows.length), names[rows.length] ?? ""));
    seating.append(...rows.slice(seating.children.length).map((row) => row.node));
    rows.forEach((row, seat) => (row.node.hidden = seat >= Number(count.value)));
    level.update();
  }
  /** Changed content may be for other counts. @param {number[]} changed */
  function showCounts(changed) {
    const counts = changed.length ? changed : offer.players;
    if (String(counts) === String([...count.options].map((option) => option.value))) return;
    count.replaceChildren(
      ...options(
        counts.map((n) => [n, String(n)]),
        Number(count.value),
      ),
    );
    showRows();
  }
  showCounts([]);
  const table = () => ({ game: offer.game, players: Number(count.value), rules_version: offer.rules_version });
  /** @type {Record<string, any>} the options that were last found sound */
  let sound = offer.options;
  const values = new ValuesForm(() => ({ ...table(), options: sound }), {
    changed: ({ players }) => {
      showCounts(players);
      settings.update();
    },
  });
  /** @param {Record<string, any>} chosen @param {import("./values.js").Checked} checked */
  const withChanges = (chosen, { set }) =>
    offer.moves ? chosen : { ...chosen, set: values.typed.size ? set : undefined };
  const offered = [...versionSetting(edition.rules_versions), ...edition.settings];
  const changeable = offer.moves ? [] : offered.filter((setting) => setting.kind !== "content");
  /** @param {Record<string, any>} chosen */
  async function ask(chosen) {
    const verdict = await api("POST", "/setups", {
      ...table(),
      in_full: true,
      options: withChanges(chosen, values.checked),
    });
    const [before, isSound] = [sound, !changeable.some((setting) => setting.name in verdict.faults)];
    if (isSound) sound = chosen;
    if (values.typed.size && JSON.stringify(before) !== JSON.stringify(sound)) values.update();
    return verdict;
  }
  const settings = new SettingsForm(changeable, offer.options, ask, () => values.checked.warnings);
  count.addEventListener("change", () => {
    showRows();
    if (values.typed.size) values.update();
    else settings.update();
  });
  if (offer.options.set && !offer.moves) await values.load();
  await settings.check();
  const terms = new TermsForm(offer.table ?? {});
  const shuffle = el("input", { type: "checkbox" });
  const extras = [
    ...terms.minor,
    ...(offer.moves ? [] : [el("label", {}, "Seat everyone at random", shuffle)]),
    ...settings.nodes,
  ];

  async function submit() {
    const checked = await values.accepted();
    showCounts(checked.players);
    const chosen = withChanges(await settings.accepted(), checked);
    const seats = rows.slice(0, Number(count.value)).map((row) => ({ row, lot: shuffle.checked ? Math.random() : 0 }));
    const order = seats.sort((a, b) => a.lot - b.lot).map(({ row }) => row);
    const kinds = order.map((row) => row.kind.value);
    const company = {
      seats: kinds.map((kind) => (bots.includes(kind) ? kind : "human")),
      names: order.map((row) => (row.name.hidden ? "" : row.name.value)),
      ...terms.chosen(),
    };
    const made = await createTable(offer, company, chosen);
    if (!offer.moves && rows[0].kind.value === HERE) await rememberName(rows[0].name.value);
    await sitDown(made, kinds);
  }

  const goesOn = `Goes on after ${offer.moves?.length} steps${offer.options.set ? ", with its changed numbers" : ""}.`;
  const about = offer.moves ? goesOn : (offer.name ?? edition.house);
  const folder = el("details", {}, el("summary", {}, "Options"), el("div", { class: "fields" }, extras));
  folder.addEventListener("toggle", () => settings.sayUnseen());
  /** @type {Offer | undefined} */
  let instead;
  /** One of the edition's boards, if it seats a number that this one does not. @param {Edition} board */
  function pointerTo(board) {
    const counts = board.players.filter((players) => !offer.players.includes(players));
    if (board.game !== offer.game || board.edition !== offer.edition || !counts.length) return null;
    const change = () => {
      instead = board;
      count.closest("dialog")?.close();
    };
    return el(
      "p",
      { class: "note remark" },
      `For ${counts.join(" or ")} players:`,
      button(`Play ${board.title}`, change, "quiet"),
    );
  }
  const body = [
    about && el("p", { class: "note" }, about),
    ...warningNotes(offer.warnings ?? []),
    el("label", {}, "Players", count),
    ...(offer.moves || offer.name ? [] : boards.map(pointerTo)),
    seating,
    level.node,
    ...terms.major,
    folder,
    !offer.moves && edition.has_values && values.node,
    settings.note,
  ];
  await dialog(edition.title, body, { accept: "Start", submit, checksItself: true });
  if (instead) await seatPlayers(instead);
}

/** A finished game needs no seating. If its company cannot be seated as it stands, the dialog says why. @param {Offer} offer */
async function replay(offer) {
  const made = await createTable(offer, offer.table ?? {}).catch(() => null);
  await (made ? sitDown(made, Array(offer.players[0]).fill(HERE), "replay") : seatPlayers(offer));
}

export const setUp = once((/** @type {Offer} */ offer, /** @type {string[]} */ seated = offer.table?.seats ?? []) =>
  offer.over && !offer.warnings?.length ? replay(offer) : seatPlayers(offer, seated),
);
