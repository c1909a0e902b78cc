// Cached access to the rulings, and the badges that show a ruling's authority.

import { get, NetworkError } from "../core/api.js";
import { h } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { fetchRuleset, getRuleset } from "../core/ruleset.js";

/**
 * @typedef {{moves: import("../core/ruleset.js").Move[]}} MoveSequence
 * @typedef {MoveSequence & {caption: string, position: import("../parts/position.js").Position, aftermath?: MoveSequence}} Example
 * @typedef {{id: string, title: string, answer: string, text: string, source: string, authority: string, editions: number[],
 *   expansion: string | null}} Ruling
 * @typedef {{rules: Ruling[], confident?: boolean, outside?: {text: string} | null}} RulingList
 * @typedef {{q?: string, edition?: number}} Filter
 */

/** @type {Map<string, any>} */
const responseCache = new Map();

/**
 * @param {string} route
 * @param {Record<string, unknown>} query
 */
function buildCacheKey(route, query) {
  return JSON.stringify([language, route, query]);
}

/**
 * @param {string} route
 * @param {Record<string, unknown>} query
 */
async function getCached(route, query) {
  const key = buildCacheKey(route, query);
  if (!responseCache.has(key)) responseCache.set(key, await get(route, query));
  return responseCache.get(key);
}

/** @param {Filter} filter */
async function buildQuery(filter) {
  const { choices } = await fetchRuleset({});
  return { ...filter, expansions: Object.keys(choices.expansions).join(), include_examples: false };
}

/**
 * Return the rulings of the base game and all expansions that match `filter`.
 * @param {Filter} [filter]
 * @returns {Promise<RulingList>}
 */
export async function listRulings(filter = {}) {
  return getCached("rules", await buildQuery(filter));
}

/** Request the rulings of every edition, so that they can be read offline. */
export async function prefetchRulings() {
  const { editions } = (await fetchRuleset({})).choices;
  for (const filter of [{}, ...editions.map((edition) => ({ edition }))]) {
    // This bypasses `responseCache`, which may be older than the service worker.
    const query = await buildQuery(filter);
    responseCache.set(buildCacheKey("rules", query), await get("rules", query));
  }
}

/**
 * Return the ruling `id`, with its authority in `edition`.
 * @param {string} id
 * @param {number} edition
 * @returns {Promise<Ruling>}
 */
export async function getRuling(id, edition) {
  /** @param {RulingList} [list] */
  const findRuling = (list) => list?.rules.find((ruling) => ruling.id === id);
  const prefetched = findRuling(responseCache.get(buildCacheKey("rules", await buildQuery({ edition }))));
  try {
    return prefetched ?? (await getCached(`rules/${id}`, { edition }));
  } catch (error) {
    // The service worker stores each edition's whole list.
    const stored = error instanceof NetworkError && findRuling(await listRulings({ edition }));
    if (!stored) throw error;
    return stored;
  }
}

/**
 * Return the examples of the ruling `id`. `edition` only selects the response that `getRuling` may have cached.
 * @param {string} id
 * @param {number} edition
 * @returns {Promise<Example[]>}
 */
export async function listExamples(id, edition) {
  return (await getCached(`rules/${id}`, { edition })).examples;
}

/**
 * Create the badges for the authority and the expansion of `ruling`, which was loaded for `edition`.
 * @param {Ruling} ruling
 * @param {number} edition
 */
export function createBadges({ authority, expansion }, edition) {
  return h(
    "p.row.badges",
    {},
    h(`span.badge.by-${authority}`, {}, `${edition} · ${t(`authority_${authority}`)}`),
    expansion && h("span.badge", {}, getRuleset().choices.expansions[expansion].name),
  );
}
