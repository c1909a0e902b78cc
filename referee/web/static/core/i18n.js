// The current language: the page's messages, and the server's names for cities, cards, roles and moves.

import { sendRequest } from "./api.js";
import { loadItem, saveItem } from "./storage.js";

export const LANGUAGES = { en: "English", cs: "Čeština", fr: "Français", ru: "Русский", sv: "Svenska", zh: "中文" };

// Enough to report that the first load failed.
const FALLBACK_MESSAGES = {
  offline: "No connection to the referee",
  waiting_title: "Waiting for the referee",
  waiting_hint: "This screen needs the server. It will continue by itself when the connection returns.",
  retry: "Try again",
};

export let language = "en";
let collator = new Intl.Collator(language);
let percentFormat = new Intl.NumberFormat(language, { style: "percent" });
/** @type {Map<string, Record<string, string>>} The loaded messages, by language tag. */
const catalogs = new Map();
/** @type {Set<string>} */
const loadedUrls = new Set();
/** @type {Map<string, string>} */
const names = new Map();
/** @type {Map<string, string>} */
const cityColors = new Map();

/** Return the saved language, or else the first of the browser's that the page supports. */
export function getPreferredLanguage() {
  const tags = [loadItem("language"), ...navigator.languages].map((tag) => String(tag).toLowerCase().split("-")[0]);
  return tags.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}

/**
 * Load the messages in `directory` for the language `tag`.
 * @param {string} directory  Relative to the static root.
 */
export async function loadMessages(directory, tag = language) {
  const url = new URL(`../${directory}/${tag}.json`, import.meta.url).href;
  if (loadedUrls.has(url)) return;
  const messages = await sendRequest(url);
  catalogs.set(tag, { ...catalogs.get(tag), ...messages });
  loadedUrls.add(url);
}

/**
 * Make `tag` the current language.
 * @param {string} tag
 */
export function setLanguage(tag) {
  language = document.documentElement.lang = tag;
  collator = new Intl.Collator(tag);
  percentFormat = new Intl.NumberFormat(tag, { style: "percent" });
  saveItem("language", tag);
}

/**
 * Register the names and city colors of `board`, a response of /v1/board.
 * @param {Record<string, any>} board
 */
export function registerNames(board) {
  for (const [id, name] of Object.entries(board.names)) names.set(id, name);
  for (const [city, { color }] of Object.entries(board.cities)) cityColors.set(city, color);
}

/**
 * Translate the message `key`, with `values` in its placeholders.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values) {
  const message = findMessage(key, values);
  if (message === undefined) throw new Error(`The message ${key} is not loaded for ${language}.`);
  return message;
}

/**
 * Translate the message `key` like `t`, or return undefined if there is none.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function findMessage(key, values = {}) {
  /** @type {Record<string, string>[]} */
  const sources = [catalogs.get(language) ?? {}, FALLBACK_MESSAGES];
  const template = sources.find((messages) => Object.hasOwn(messages, key))?.[key];
  return template?.replace(/\{(\w+)\}/g, (_, placeholder) => String(values[placeholder]));
}

/**
 * Return the translated name of `id`: a city, role, card, color, move, phase or disease status.
 * @param {any} id
 */
export function getName(id) {
  return names.get(id) ?? String(id);
}

/**
 * Return `text` with its first letter in upper case.
 * @param {string} text
 */
export function capitalize(text) {
  return text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
}

/**
 * Format `probability` as a whole percentage, which is 0% or 100% only if that is exact.
 * @param {number} probability
 */
export function formatPercent(probability) {
  const { format } = percentFormat;
  if (probability > 0 && probability < 0.005) return `<${format(0.01)}`;
  return probability >= 0.995 && !isCertain(probability) ? `>${format(0.99)}` : format(probability);
}

/**
 * Return whether `probability` is 1, within floating-point error.
 * @param {number} probability
 */
export function isCertain(probability) {
  return probability > 1 - 1e-9;
}

/**
 * Return the color of `card`, or undefined if it is not a city.
 * @param {string} card
 * @returns {any}
 */
export function getCityColor(card) {
  return cityColors.get(card);
}

/**
 * Compare the ids `left` and `right` by their translated names.
 * @param {string} left
 * @param {string} right
 */
export function compareNames(left, right) {
  return collator.compare(getName(left), getName(right));
}
