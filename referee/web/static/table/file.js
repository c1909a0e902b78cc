// Export and import of a game. The file is a request to /v1/replay.

import { ApiError, post } from "../core/api.js";
import { downloadJson, readJson } from "../core/files.js";
import { t } from "../core/i18n.js";
import { listPostponedEntries, replayMoves } from "./history.js";

/** @typedef {import("./history.js").GameRecord} GameRecord */

const MAX_STATE_FORMAT = 1;

/**
 * Download the initial state and the moves of `record`. During a revision, only the original has every entry.
 * @param {GameRecord} record
 */
export function exportRecord(record) {
  const { state, moves } = record.revision && listPostponedEntries(record).length ? record.revision.original : record;
  downloadJson("pandemic", { state, moves });
}

/**
 * Throw an `ApiError` unless `content` has the outline of a record. The server validates the rest.
 * @param {any} content
 */
export function validateRecord(content) {
  if (!content?.state || !Array.isArray(content.moves)) throw new ApiError({ detail: t("file_not_game") });
  const { format } = content.state;
  if (Number.isInteger(format) && format > MAX_STATE_FORMAT)
    throw new ApiError({ detail: t("file_too_new", { version: format }) });
}

/**
 * Return the record in `file`. The steps that the file's `advance` implies become explicit moves.
 * @param {File} file
 */
export async function readRecord(file) {
  const content = await readJson(file);
  if (content?.position && !content.state) content.state = (await post("positions", { position: content.position })).state;
  validateRecord(content);
  const { moves, stops, advance = "step" } = content;
  // A file may use aliases, and the page needs ids.
  const { state } = await replayMoves(content.state, []);
  return advance === "step" ? { state, moves, stops } : expandMoves(state, moves, advance);
}

/**
 * @param {GameRecord["state"]} initialState
 * @param {GameRecord["moves"]} moves
 * @param {string} advance
 */
async function expandMoves(initialState, moves, advance) {
  // This validates the whole file first. Only /v1/moves lists the steps that it applied.
  await replayMoves(initialState, moves, { advance });
  /** @type {GameRecord} */
  const record = { state: initialState, moves: [], stops: [] };
  let state = initialState;
  for (const move of moves) {
    const outcome = await post("moves", { state, move, advance });
    record.stops.push(record.moves.length);
    record.moves.push(...outcome.applied);
    state = outcome.state;
  }
  return record;
}
