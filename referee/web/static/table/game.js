// The game that the server derives from a saved record, and the entries that change it. No function here mutates its arguments.

import { post } from "../core/api.js";
import { loadRuleset } from "../core/ruleset.js";
import { buildLog, listAppliedEntries, listChanges, listPostponedEntries, replayRecord } from "./history.js";
import { countRepeatedTreats } from "./treating.js";

/**
 * @typedef {import("../core/ruleset.js").Move} Move
 * @typedef {import("../core/ruleset.js").State} State
 * @typedef {import("../core/ruleset.js").Ruleset} Ruleset
 * @typedef {import("./history.js").GameRecord} GameRecord
 * @typedef {import("./history.js").LogLine} LogLine
 * @typedef {Move | Move[] | undefined} Choice  The moves of one entry, or undefined if a dialog was closed.
 * @typedef {{rule: string, detail: string, move: Move, corrections?: Move[]}} Violation
 *
 * @typedef {object} RevisionEntry  Replaces the whole history.
 * @property {"revise"} type
 * @property {State} state  The initial state.
 * @property {Move[][]} entries  They are applied as far as they are legal, and the rest are postponed.
 * @property {number} [pauseIndex]  The index of an entry that is postponed even if it is legal.
 *
 * @typedef {{type: "moves", moves: Move[]} | {type: "advance", move: Move, advance: string} | {type: "undo"} | RevisionEntry} Entry
 *   One user input.
 *
 * @typedef {object} Replay
 * @property {GameRecord} record
 * @property {State} state
 * @property {State} before  The state that was displayed before the last entry.
 * @property {LogLine[]} log
 * @property {LogLine[]} events  The lines that the last entry added to `log`.
 * @property {{moves: Move[], firstIndex: number, events: LogLine[]}} [undone]  What Undo took back: no moves for a revision.
 *
 * @typedef {object} Details
 * @property {Ruleset} ruleset
 * @property {Move[]} legal  The legal moves, with each move that takes a list of cubes folded into one.
 * @property {Record<string, any>} status
 * @property {Record<string, any>} odds
 * @property {string} map  An SVG document.
 * @property {Record<string, number>} treatCounts  How many times in a row each color can be treated.
 * @property {import("./history.js").Change[] | null} changes  The diff from `before`, after an Undo or a revision.
 * @property {Violation | null} violation  Why the last entry was rejected.
 * @property {Violation | null} conflict  Why the first postponed move is illegal.
 *
 * @typedef {Replay & Details} Game
 */

/**
 * Return the game of the record `saved`. Missing or inconsistent `stops` are inferred.
 * @param {Omit<GameRecord, "stops"> & {stops?: unknown}} saved
 * @returns {Promise<Game>}
 */
export async function openGame(saved) {
  const stops = areValidStops(saved.stops, saved.moves) ? saved.stops : await inferStops(saved.moves, saved.state);
  const originalState = saved.revision?.originalState;
  const lastStop = originalState ? 0 : (stops.at(-1) ?? 0);
  const { before, state, log } = await replayRecord(saved, lastStop);
  const events = originalState ? [] : log.filter(({ moveIndex }) => moveIndex >= lastStop);
  const game = await loadDetails({ record: { ...saved, stops }, before: originalState ?? before, state, log, events });
  return saved.refused ? attachViolation(game, await findViolation(state, saved.refused)) : game;
}

/**
 * @param {unknown} stops
 * @param {Move[]} moves
 * @returns {stops is number[]}
 */
function areValidStops(stops, moves) {
  if (!Array.isArray(stops) || stops[0] !== 0) return false;
  return stops.every((stop, index) => Number.isInteger(stop) && stop < moves.length && stop > (stops[index - 1] ?? -1));
}

/**
 * Group `moves` into entries. In a dealt game, a run of steps was most likely one tap.
 * @param {Move[]} moves
 * @param {State} state
 */
async function inferStops(moves, { seed, rules }) {
  const ruleset = await loadRuleset(rules);
  /** @param {Move} [move] */
  const isDealtStep = (move) => seed !== null && move && ruleset.moves[move.type]?.kind === "step";
  return [...moves.keys()].filter((index) => !(isDealtStep(moves[index]) && isDealtStep(moves[index - 1])));
}

/**
 * Return why `move` is illegal in `state`, or null if it is legal.
 * @param {State} state
 * @param {Move} move
 * @returns {Promise<Violation | null>}
 */
async function findViolation(state, move) {
  const { refused } = await post("replay", { state, moves: [move] });
  return refused && { ...refused, move };
}

/**
 * @param {Game} game
 * @param {Violation | null} violation
 * @returns {Game}
 */
function attachViolation(game, violation) {
  return violation ? { ...game, record: { ...game.record, refused: violation.move }, violation } : game;
}

/**
 * Return the game that results from `entry`. The result depends only on the arguments, so any tab may compute it again.
 * @param {Game} game
 * @param {Entry} entry
 * @returns {Promise<Game>}
 */
export async function applyEntry(game, entry) {
  switch (entry.type) {
    case "moves":
      return applyMoves(game, entry.moves);
    case "advance": {
      const { outcome } = await post("check", { state: game.state, move: entry.move, advance: entry.advance });
      return applyMoves(game, outcome?.applied ?? [entry.move]);
    }
    case "undo":
      return isRevisionLast(game.record) ? undoRevision(game) : undoLastEntry(game);
    case "revise":
      return applyRevision(game, entry);
  }
}

/**
 * Apply `moves` as one entry. If one is rejected, those before it stand.
 * @param {Game} game
 * @param {Move[]} moves
 */
async function applyMoves(game, moves) {
  const response = await post("replay", { state: game.state, moves });
  const applied = moves.slice(0, response.refused?.index);
  const violation = response.refused && { ...response.refused, move: moves[applied.length] };
  if (!applied.length) return attachViolation(game, violation);
  if (listPostponedEntries(game.record).length)
    return applyRevision(game, { state: game.record.state, entries: insertEntry(game, applied) });
  const events = await buildLog(game.state, applied, response, game.record.moves.length);
  const record = appendToRecord(game, applied, response.state);
  const next = await loadDetails({ record, before: game.state, state: response.state, log: [...game.log, ...events], events });
  return attachViolation(next, violation);
}

/**
 * Return the record of `game` with the entry `applied`, which led to `state`.
 * @param {Game} game
 * @param {Move[]} applied
 * @param {State} state
 * @returns {GameRecord}
 */
function appendToRecord(game, applied, state) {
  const { moves, stops, picked } = game.record;
  // An event card or a correction may come between the two cards of a draw.
  const isSamePhase = state.turn.number === game.state.turn.number && state.turn.phase === game.state.turn.phase;
  const isSameStep = isSamePhase && !applied.some((move) => move.type === game.status.awaiting);
  return {
    ...removeTransientFields(game.record),
    moves: [...moves, ...applied],
    stops: [...stops, moves.length],
    picked: isSameStep ? picked : undefined,
  };
}

/**
 * Return `record` without the fields that describe only its last entry.
 * @param {GameRecord} record
 * @returns {GameRecord}
 */
function removeTransientFields({ state, moves, stops, hasForm, revision }) {
  return { state, moves, stops, hasForm, revision: revision && { ...revision, originalState: undefined } };
}

/**
 * Return all entries of `game` with `moves` as the next one. It replaces a postponed action, or a postponed move of its type.
 * @param {Game} game
 * @param {Move[]} moves
 */
export function insertEntry({ record, ruleset }, moves) {
  const postponed = listPostponedEntries(record);
  const types = [moves[0].type, postponed[0]?.[0].type];
  const isReplacement = types[0] === types[1] || types.every((type) => ruleset.moves[type]?.kind === "action");
  return [...listAppliedEntries(record), moves, ...postponed.slice(isReplacement ? 1 : 0)];
}

/**
 * @param {Game} game
 * @param {Omit<RevisionEntry, "type">} entry
 */
async function applyRevision(game, { state, entries, pauseIndex }) {
  const { record } = game;
  const attempted = entries.slice(0, pauseIndex).flat();
  const { refused } = await post("replay", { state, moves: attempted });
  const moves = attempted.slice(0, refused?.index);
  const [stops, postponed] = /** @type {[number[], Move[][]]} */ ([[], []]);
  let firstIndex = 0;
  for (const entry of entries) {
    const appliedCount = Math.max(0, moves.length - firstIndex);
    if (appliedCount) stops.push(firstIndex);
    if (appliedCount < entry.length) postponed.push(entry.slice(appliedCount));
    firstIndex += entry.length;
  }
  // All the decisions that one edit needs are a single revision, so the diff and Undo cover them together.
  const { original, originalState } = record.revision?.postponed.length
    ? record.revision
    : { original: removeTransientFields(record), originalState: game.state };
  const picked = moves.length === record.moves.length && !postponed.length ? record.picked : undefined;
  const revision = { original, originalState, stopCount: stops.length, postponed };
  return openGame({ state, moves, stops, hasForm: record.hasForm, picked, revision });
}

/** @param {GameRecord} record */
function isRevisionLast({ revision, stops }) {
  return revision?.stopCount === stops.length;
}

/** @param {Game} game */
async function undoRevision(game) {
  const { original, postponed } = /** @type {import("./history.js").Revision} */ (game.record.revision);
  const record = { ...original, hasForm: game.record.hasForm };
  const { state, log } = await replayRecord(record);
  // The players change their board only when a revision is complete.
  const before = postponed.length ? state : game.state;
  return loadDetails({ record, before, state, log, events: [], undone: { moves: [], firstIndex: 0, events: [] } });
}

/** @param {Game} game */
async function undoLastEntry(game) {
  const { moves, stops } = game.record;
  const firstIndex = stops.at(-1) ?? 0;
  const record = { ...removeTransientFields(game.record), moves: moves.slice(0, firstIndex), stops: stops.slice(0, -1) };
  const { state, log } = await replayRecord(record);
  const undone = { moves: moves.slice(firstIndex), firstIndex, events: game.log.slice(log.length) };
  return loadDetails({ record, before: game.state, state, log, events: [], undone });
}

/**
 * Add the legal moves, odds, map and diff that the screen displays for `replay`.
 * @param {Replay} replay
 * @returns {Promise<Game>}
 */
async function loadDetails(replay) {
  const { state, before, record } = replay;
  const isRewritten = Boolean(replay.undone ?? record.revision?.originalState);
  const moves = isRewritten ? [] : record.moves.slice(record.stops.at(-1));
  const postponedMove = listPostponedEntries(record)[0]?.[0];
  const [map, ruleset, { legal_moves: legal, status }, odds, treatCounts, changes, conflict] = await Promise.all([
    post("diagram", moves.length ? { state: before, moves } : { state }),
    loadRuleset(state.rules),
    post("legal-moves", { state, fold: true }),
    post("odds", { state }),
    countRepeatedTreats(state, state.players[state.turn.player].city),
    isRewritten && !postponedMove ? listChanges(before, state) : null,
    postponedMove ? findViolation(state, postponedMove) : null,
  ]);
  return { ...replay, ruleset, legal, status, odds, map, treatCounts, changes, conflict, violation: null };
}
