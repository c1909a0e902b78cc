// Requests that complete a position or list its violations.

import { ApiError, post } from "../../core/api.js";
import { loadRuleset } from "../../core/ruleset.js";

/**
 * @typedef {import("../position.js").Position} Position
 * @typedef {import("../../core/ruleset.js").State} State
 * @typedef {{pointer: string, detail: string, reason?: string}} Violation
 * @typedef {{ruleset: import("../../core/ruleset.js").Ruleset, emptyState: State}} RulesContext
 *
 * @typedef {object} Completion
 * @property {{position: Position, even_piles?: boolean}} request  The last request that was sent.
 * @property {State} [state]  Missing if the position is impossible.
 * @property {Record<string, any>} [status]
 * @property {Violation[]} faults  If there is a `state`, the reasons why its piles are not evenly split.
 */

const PILE_REASON_PATTERN = /^(pile_|even_piles_|epidemics_unaccounted)/;

/** @type {Map<string, State>} */
const emptyStateCache = new Map();

/**
 * Return the ruleset and the empty board for `rules`.
 * @param {import("../../core/ruleset.js").Rules} [rules]
 * @returns {Promise<RulesContext>}
 */
export async function loadRulesContext({ edition, expansions, challenges } = {}) {
  const rules = { edition, expansions, challenges };
  const key = JSON.stringify(rules);
  const request = emptyStateCache.get(key) ?? post("positions", { position: { rules } }).then(({ state }) => state);
  const [ruleset, emptyState] = await Promise.all([loadRuleset(rules), request]);
  // The editor names the edition even where the caller relied on the default.
  emptyStateCache.set(key, emptyState).set(JSON.stringify({ ...rules, edition: emptyState.rules.edition }), emptyState);
  return { ruleset, emptyState };
}

/**
 * Complete `position`. The user does not enter the player deck's piles, so the first of these that is valid applies:
 * the piles in `position`, an even split if `evenPiles` is true, or a single pile.
 * @param {Position} position
 * @param {boolean} evenPiles
 * @returns {Promise<Completion>}
 */
export async function completePosition(position, evenPiles) {
  const { player_deck: deck, ...rest } = position;
  const withoutPiles = { position: rest };
  const withPiles = deck && (await sendPosition({ position }));
  if (withPiles && !hasPileViolation(withPiles)) return withPiles;
  if (!evenPiles) return sendPosition(withoutPiles);
  const withEvenPiles = await sendPosition({ ...withoutPiles, even_piles: true });
  if (!hasPileViolation(withEvenPiles)) return withEvenPiles;
  const withOnePile = await sendPosition(withoutPiles);
  return withOnePile.state ? { ...withOnePile, faults: withEvenPiles.faults } : withOnePile;
}

/** @param {Completion} completion */
function hasPileViolation({ faults }) {
  return faults.some(({ reason = "" }) => PILE_REASON_PATTERN.test(reason));
}

/**
 * @param {Completion["request"]} request
 * @returns {Promise<Completion>}
 */
async function sendPosition(request) {
  try {
    const { state, status } = await post("positions", request);
    return { request, state, status, faults: [] };
  } catch (error) {
    if (!(error instanceof ApiError && error.problem.errors?.length)) throw error;
    return { request, faults: error.problem.errors };
  }
}
