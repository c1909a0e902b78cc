// JSON values in Web Storage. If the browser rejects a write, the value is kept in memory until the page is closed.

const KEY_PREFIX = "pandemic-referee.";

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

/** @type {Map<string, string>} */
const unsavedItems = new Map();

/**
 * Return the value saved as `name` in `area`, or null.
 * @param {string} name
 * @param {StorageArea} [area]
 * @returns {any}
 */
export function loadItem(name, area = "localStorage") {
  try {
    return JSON.parse(unsavedItems.get(name) ?? globalThis[area].getItem(KEY_PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Save `value` as `name` in `area`, and return whether the browser stored it.
 * @param {string} name
 * @param {unknown} value
 * @param {StorageArea} [area]
 */
export function saveItem(name, value, area = "localStorage") {
  const text = JSON.stringify(value);
  try {
    globalThis[area].setItem(KEY_PREFIX + name, text);
    unsavedItems.delete(name);
    return true;
  } catch {
    unsavedItems.set(name, text);
    return false;
  }
}

/**
 * Call `listener` when another tab changes one of the items in `names`.
 * @param {string[]} names
 * @param {() => void} listener
 */
export function onExternalChange(names, listener) {
  addEventListener("storage", ({ key }) => (key === null || names.some((name) => key === KEY_PREFIX + name)) && listener());
  // A page in the back/forward cache receives no storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
