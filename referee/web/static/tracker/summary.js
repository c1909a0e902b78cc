// The panels that display a response of /v1/tracker: the epidemic countdown, and the contents of the piles.

import { h } from "../core/dom.js";
import { formatPercent, t } from "../core/i18n.js";
import { field } from "../parts/controls.js";
import { countCopies, createCardList } from "./cards.js";
import { computeCountdown } from "./countdown.js";

/** @typedef {import("./record.js").TrackerResponse} TrackerResponse */

export const NO_VALUE = "–";
const DISPLAYED_DRAW_COUNT = 7;

/**
 * Return the panel above the card grid. Its height is the same for any `response` and for none, so the grid never shifts.
 * @param {TrackerResponse | undefined} response
 * @returns {HTMLElement}
 */
export function createSummaryPanel(response) {
  /** @type {(name: string, label: string, value: string | number | undefined) => Element} */
  const createFigure = (name, label, value) =>
    h("div", { "data-track": name }, h("dt", {}, label), h("dd", {}, h("b", {}, value ?? NO_VALUE)));
  return h(
    "section.panel.tracker-summary",
    {},
    h(
      "dl",
      {},
      createFigure("countdown", t("tracker_countdown"), response && formatCountdown(response)),
      createFigure("rate", t("rate"), response?.infection_rate),
      createFigure("draws", t("tracker_draws_left"), response?.turns_left),
    ),
    h(
      "figure",
      {},
      h("figcaption", {}, t("tracker_by_draw")),
      h("ol.epidemic-odds", {}, response?.epidemic_by_turn.slice(0, DISPLAYED_DRAW_COUNT).map(createDrawMeter)),
    ),
  );
}

/** @param {TrackerResponse} response */
function formatCountdown(response) {
  const countdown = computeCountdown(response);
  if (!countdown) return NO_VALUE;
  const { earliest, latest } = countdown;
  const prefix = response.piles_merged ? "≈" : "";
  if (!latest) return `${prefix}${earliest}+`;
  return earliest === latest ? `${prefix}${earliest}` : `${prefix}${earliest}–${latest}`;
}

/**
 * @param {number} probability
 * @param {number} index
 */
function createDrawMeter(probability, index) {
  const meter = h("li", {}, h("small", {}, index + 1), " ", formatPercent(probability));
  meter.style.setProperty("--probability", String(probability));
  return meter;
}

/**
 * Return the panel that lists the discard pile, the deck's layers and the removed cards in `response`.
 * @param {TrackerResponse} response
 * @param {import("./cards.js").CardDisplay} display
 * @returns {HTMLElement}
 */
export function createPilesPanel(response, display) {
  const createPile = (/** @type {string[]} */ cards) => createCardList(countCopies(cards), display);
  const layers = response.infection_deck.map((layer) => h("li", {}, createPile(layer)));
  return h(
    "section.panel.tracker-piles",
    {},
    field(t("infection_discard"), createPile(response.infection_discard)),
    field(t("tracker_layers"), h("ol", {}, layers)),
    response.infection_removed.length > 0 && field(t("removed"), createPile(response.infection_removed)),
  );
}
