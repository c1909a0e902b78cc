// A game's saved record, and its replay into a state and a log.

import { ApiError, post } from "../core/api.js";
import { getName, t } from "../core/i18n.js";
import { isSameJson } from "../core/store.js";

/**
 * @typedef {import("../core/ruleset.js").Move} Move
 * @typedef {import("../core/ruleset.js").State} State
 * @typedef {{type: string, text: string, rule: string, moveIndex: number} & Record<string, any>} LogLine
 * @typedef {{type: string, text: string} & Record<string, any>} Change  An item of /v1/diff.
 * @typedef {{state: State, status: Record<string, any>, steps: {events: LogLine[]}[], refused: any}} ReplayResponse
 *
 * @typedef {object} GameRecord  What the store saves. The field names are a stored format.
 * @property {State} state  The initial state.
 * @property {Move[]} moves  Every applied move, as `/v1/replay` takes them with `advance` at `step`.
 * @property {number[]} stops  The index in `moves` at which each entry began. Undo returns to the last one.
 * @property {(string | null)[]} [picked]  The cards of a half-entered step.
 * @property {Move} [refused]  The move that was last rejected.
 * @property {boolean} [hasForm]  Whether the setup form still holds this game.
 * @property {Revision} [revision]
 *
 * @typedef {object} Revision  The latest edit of earlier entries.
 * @property {GameRecord} original  The record before the edit, which Undo restores.
 * @property {State} [originalState]  The last state of `original`. It is dropped at the first entry after the edit.
 * @property {number} stopCount  The length of `stops` after the edit.
 * @property {Move[][]} postponed  The entries that are not applied yet, because the first needs a decision.
 */

/**
 * Replay `moves` from `state`, or throw an `ApiError` that names the first illegal move.
 * @param {State} state
 * @param {Move[]} moves
 * @param {{advance?: string, firstIndex?: number}} [options]  `firstIndex` is the index of `moves[0]` in its game.
 * @returns {Promise<ReplayResponse>}
 */
export async function replayMoves(state, moves, { advance = "step", firstIndex = 0 } = {}) {
  const response = await post("replay", { state, moves, advance });
  const { refused } = response;
  if (!refused) return response;
  throw new ApiError({ detail: t("illegal_at", { number: firstIndex + refused.index + 1, detail: refused.detail }) });
}

/**
 * Return the last state and the log of `record`, and as `before` the state before the move at `splitIndex`.
 * @param {Pick<GameRecord, "state" | "moves">} record
 */
export async function replayRecord({ state, moves }, splitIndex = 0) {
  // The moves are sent in segments, because `include_states` would add about 2 kB for each move.
  const restateIndexes = [...moves.keys()].filter((index) => moves[index]?.type === "restate");
  const segmentStarts = [...new Set([0, splitIndex, ...restateIndexes])].sort((left, right) => left - right);
  /** @type {LogLine[]} */
  const log = [];
  let before = state;
  for (const [segmentIndex, firstIndex] of segmentStarts.entries()) {
    if (firstIndex === splitIndex) before = state;
    const segment = moves.slice(firstIndex, segmentStarts[segmentIndex + 1]);
    const response = await replayMoves(state, segment, { firstIndex });
    log.push(...(await buildLog(state, segment, response, firstIndex)));
    state = response.state;
  }
  return { before, state, log };
}

/**
 * Return the log lines of `response`, the replay of `moves` from `state`. Only the first move may be a `restate`.
 * @param {State} state
 * @param {Move[]} moves
 * @param {ReplayResponse} response
 * @param {number} firstIndex  The index of `moves[0]` in its game.
 * @returns {Promise<LogLine[]>}
 */
export async function buildLog(state, moves, response, firstIndex) {
  const stepEvents = response.steps.map(({ events }) => mergeCureDiscards(events));
  if (moves[0]?.type === "restate") {
    const { state: after } = moves.length === 1 ? response : await replayMoves(state, moves.slice(0, 1));
    const [event, ...laterEvents] = stepEvents[0];
    const changes = await listChanges(state, after);
    const lines = changes.map((change) => ({ ...event, text: describeCorrection(change) }));
    if (lines.length) stepEvents[0] = [...lines, ...laterEvents];
  }
  return stepEvents.flatMap((events, index) => events.map((event) => ({ ...event, moveIndex: firstIndex + index })));
}

/**
 * Return the `events` of one move, with the discards that paid for a cure as one event.
 * @param {LogLine[]} events
 */
function mergeCureDiscards(events) {
  const discards = events.filter(({ type }) => type === "card_discarded");
  if (!discards.length || !events.some(({ type }) => type === "cure_discovered")) return events;
  const text = t("cure_cards", { cards: discards.map(({ card }) => getName(card)).join(", ") });
  return [{ ...discards[0], text }, ...events.filter((event) => !discards.includes(event))];
}

/**
 * Return the visible differences between the states `before` and `after`.
 * @param {State} before
 * @param {State} after
 * @returns {Promise<Change[]>}
 */
export async function listChanges(before, after) {
  return (await post("diff", { before, after })).changes;
}

/**
 * Return the sentence for a `change` that the players made in Corrections, where their board was already right.
 * @param {Change} change
 */
function describeCorrection({ type, city, color, to, text }) {
  return type === "cubes" ? t("cubes_corrected", { city: getName(city), color: getName(color), count: to }) : text;
}

/**
 * Return the entries of `record` that are not applied yet.
 * @param {GameRecord} record
 */
export function listPostponedEntries(record) {
  return record.revision?.postponed ?? [];
}

/**
 * Return the applied moves of `record`, grouped by entry.
 * @param {GameRecord} record
 */
export function listAppliedEntries({ moves, stops }) {
  return stops.map((stop, index) => moves.slice(stop, stops[index + 1]));
}

/**
 * Return whether `record` starts at a setup. If not, its turn number is unknown and its cubes are already placed.
 * @param {{record: GameRecord, ruleset: import("../core/ruleset.js").Ruleset}} game
 */
export function isFromSetup({ record: { state }, ruleset: { board, limits } }) {
  /** @type {string[]} */
  const infectedCities = state.infection_discard.filter((/** @type {string} */ card) => card in board.cities);
  const cubeCounts = infectedCities.map((city) => state.cubes[city]?.[board.cities[city].color]);
  const handSize = limits.starting_hand[state.players.length];
  const hasStartingHands = state.players.every((/** @type {State} */ { hand }) => hand.length === handSize);
  return !state.rate_marker && isSameJson(cubeCounts, limits.setup_cubes) && hasStartingHands;
}

/**
 * Return a summary of `moves` that needs no server, for moves that are not applied yet.
 * @param {Move[]} moves
 */
export function summarizeMoves(moves) {
  /** @param {Move} move */
  const summarizeMove = ({ type, to, city, card, cards, color }) => {
    const names = [to ?? city ?? card ?? cards ?? color ?? []].flat().map(getName);
    return [type === "restate" ? t("correct") : getName(type), names.join(", ")].filter(Boolean).join(": ");
  };
  return moves.map(summarizeMove).join("; ");
}
