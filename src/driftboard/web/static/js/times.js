/** Times and spans of time, in words. */

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** @type {[string, number][]} */
const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", 1],
];
const CLOCKS = [MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];

/** @param {number} number @param {string} unit */
const count = (number, unit) => `${number} ${unit}${number === 1 ? "" : "s"}`;

/** A clock's choices, with one that it has already. @param {number} chosen @returns {[number, string][]} */
export function clockChoices(chosen) {
  const spans = [...new Set([0, ...CLOCKS, chosen])].sort((a, b) => a - b);
  return spans.map((seconds) => {
    const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
    return [seconds, seconds ? `${count(seconds / size, unit)} a turn` : "none"];
  });
}

/** Never more than there is. @param {number} seconds */
export function timeLeft(seconds) {
  if (seconds <= 0) return "out of time";
  if (seconds < HOUR)
    return `${Math.floor(seconds / MINUTE)}:${String(Math.floor(seconds % MINUTE)).padStart(2, "0")} left`;
  return `${seconds < 2 * DAY ? count(Math.floor(seconds / HOUR), "hour") : count(Math.floor(seconds / DAY), "day")} left`;
}

/** The time of day, with the date unless it is today's. @param {number} time in seconds since 1970 */
export function when(time) {
  const [date, today] = [new Date(time * 1000), new Date()];
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = { hour: "numeric", minute: "2-digit" };
  if (date.toDateString() !== today.toDateString()) Object.assign(parts, { month: "short", day: "numeric" });
  if (date.getFullYear() !== today.getFullYear()) parts.year = "numeric";
  return date.toLocaleString([], parts);
}
