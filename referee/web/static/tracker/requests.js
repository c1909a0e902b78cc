// Requests to /v1/tracker, whose validation errors name the page's controls instead of JSON fields.

import { ApiError, post } from "../core/api.js";
import { t } from "../core/i18n.js";

/**
 * Send `request` to /v1/tracker, and return the response.
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./record.js").TrackerResponse>}
 */
export async function fetchTrackerResponse(request, signal) {
  try {
    return await post("tracker", request, signal);
  } catch (error) {
    throw error instanceof ApiError ? new ApiError({ detail: describePointer(error.problem.errors?.[0]?.pointer) }) : error;
  }
}

/**
 * Return a sentence about the invalid value at the JSON pointer `pointer`.
 * @param {string} pointer
 */
function describePointer(pointer = "") {
  const [, name, index] = pointer.split("/");
  if (name === "log") return index ? t("tracker_invalid_entry", { number: Number(index) + 1 }) : t("tracker_log_too_long");
  const label = new Map([
    ["cards", t("tracker_deck")],
    ["edition", t("edition")],
    ["players", t("players")],
    ["epidemics", t("epidemics")],
    ["player_cards", t("tracker_player_cards")],
    ["rate_track", t("tracker_rates")],
    ["setup_cards", t("tracker_setup_cards")],
    ["uncounted_cards", t("tracker_uncounted")],
  ]).get(name);
  return label ? t("tracker_invalid_value", { label }) : t("tracker_not_a_log");
}
