// The components and limits of a game, as the server reports them. The page builds its controls from these and has no rules.

import { get } from "./api.js";
import { compareNames, getCityColor, language, registerNames } from "./i18n.js";

/**
 * @typedef {{edition?: number, epidemics?: number, house_rules?: string[], expansions?: string[], challenges?: string[],
 *   events?: number | null}} Rules  A state's `rules`.
 * @typedef {{type: string} & Record<string, any>} Move
 * @typedef {Record<string, any>} State  As in openapi.yaml.
 * @typedef {{least: number, most: number}} Span
 * @typedef {{name: string, editions: number[], challenges: Record<string, {name: string}>}} Expansion
 * @typedef {{kind: string, fields: string[], required: string[], names: string | null}} MoveForm
 *
 * @typedef {object} Ruleset  The response of /v1/ruleset, with that of /v1/board.
 * @property {{editions: number[], house_rules: string[], expansions: Record<string, Expansion>}} choices
 * @property {string[]} colors
 * @property {Record<string, number>} cubes
 * @property {{seats: Span, epidemics: Span, events: (Span & {per_seat: number}) | null, starting_hand: Record<string, number>,
 *   setup_cubes: number[], cubes_per_city: number, stations: number, losing_outbreak: number, largest_hand: number,
 *   most_actions: number, cards_per_draw: number, forecast_cards: number, cubes_lost: number}} limits
 * @property {Record<string, {actions: number, hand_limit: number, keeps: string | null, pawn_color: string}>} roles
 * @property {string[]} event_cards
 * @property {string[]} player_cards
 * @property {string[]} epidemic_cards
 * @property {string[]} infection_cards
 * @property {string[]} once_a_turn
 * @property {string[]} phases
 * @property {Record<string, MoveForm>} moves
 * @property {{cities: Record<string, {color: string, population: number, neighbors: string[]}>, rate_track: number[]} & Record<string, any>} board
 * @property {string[]} cities  The board's cities.
 */

/** @type {Map<string, Ruleset>} */
const rulesetCache = new Map();
/** @type {Map<string, string>} */
const cardKinds = new Map();
/** @type {Map<string, string>} */
const pawnColors = new Map();

/** @param {Rules} rules */
function buildQuery({ edition, expansions = [], challenges = [] }) {
  const query = { edition, expansions: expansions.join(), challenges: challenges.join() };
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value));
}

/** @param {Rules} rules */
function buildCacheKey(rules, tag = language) {
  return JSON.stringify([tag, buildQuery(rules)]);
}

/**
 * Return the ruleset for `rules` in the language `tag`, from the cache if possible.
 * @param {Rules} rules
 */
export async function fetchRuleset(rules, tag = language) {
  const key = buildCacheKey(rules, tag);
  if (!rulesetCache.has(key)) {
    const query = { ...buildQuery(rules), lang: tag };
    const [response, board] = await Promise.all([get("ruleset", query), get("board", query)]);
    const ruleset = { ...response, board, cities: Object.keys(board.cities) };
    rulesetCache.set(key, ruleset).set(buildCacheKey({ ...rules, edition: board.edition }, tag), ruleset);
  }
  return /** @type {Ruleset} */ (rulesetCache.get(key));
}

/**
 * Return the ruleset for `rules`, and register its names and colors for `getName` and `getCardKind`.
 * @param {Rules} [rules]
 * @returns {Promise<Ruleset>}
 */
export async function loadRuleset(rules = {}) {
  const tag = language;
  const ruleset = await fetchRuleset(rules, tag);
  if (tag !== language) return loadRuleset(rules);
  registerNames(ruleset.board);
  for (const card of ruleset.epidemic_cards) cardKinds.set(card, "epidemic");
  for (const card of ruleset.event_cards) cardKinds.set(card, "event");
  for (const [id, role] of Object.entries(ruleset.roles)) pawnColors.set(id, role.pawn_color);
  return ruleset;
}

/**
 * Return the ruleset for `rules`, which `loadRuleset` must have loaded.
 * @param {Rules} [rules]
 */
export function getRuleset(rules = {}) {
  const ruleset = rulesetCache.get(buildCacheKey(rules));
  if (!ruleset) throw new Error(`No ruleset is loaded for ${buildCacheKey(rules)}.`);
  return ruleset;
}

/**
 * Return the role ids of `ruleset`, sorted by translated name.
 * @param {Ruleset} ruleset
 */
export function listRolesByName(ruleset) {
  return Object.keys(ruleset.roles).sort(compareNames);
}

/**
 * Return the CSS color of the pawn of `role`.
 * @param {string} role
 */
export function getPawnColor(role) {
  return pawnColors.get(role);
}

/**
 * Return the CSS class of `card`: its city's color, `epidemic`, `event` or `special`.
 * @param {string} card
 * @returns {string}
 */
export function getCardKind(card) {
  return getCityColor(card) ?? cardKinds.get(card) ?? (card === "epidemic" ? card : "special");
}
