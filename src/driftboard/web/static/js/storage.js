/** What this browser keeps. Where storage is blocked or full, it is kept until the page is left. */

/** @type {Map<string, string>} what could not be stored */
const unstored = new Map();

/** @param {string} key @returns {string | null} */
export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value @returns {boolean} whether it will outlast the page */
export function store(key, value) {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

/** @param {string} key */
export function discard(key) {
  unstored.delete(key);
  if (recall(key) !== null) localStorage.removeItem(key);
}

/** @returns {string[]} */
export function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
