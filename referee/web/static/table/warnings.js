// The banner of imminent losses and of cards that are still in effect.

import { h } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { cardLabel, mark } from "../parts/pieces.js";
import { cardsLeft, isRunningOut } from "../parts/tracks.js";

/** @typedef {import("./game.js").Game} Game */

const ONE_TIME_STRAIN_CARDS = ["hidden_pocket", "unacceptable_loss", "uncounted_populations"];

/**
 * Create the banner of `game`, if it has any warning.
 * @param {Game} game
 */
export function createWarnings(game) {
  if (game.state.result) return null;
  const items = [
    ...listDangers(game).map((content) => h("li.danger", {}, content)),
    ...listEffects(game).map((content) => h("li", {}, content)),
  ];
  return items.length > 0 && h("ul.warnings", {}, items);
}

/**
 * Return the strain cards of `state` whose effect continues.
 * @param {import("./game.js").State} state
 * @returns {string[]}
 */
export function listActiveStrainCards({ strain }) {
  return strain?.cards.filter((/** @type {string} */ card) => !ONE_TIME_STRAIN_CARDS.includes(card)) ?? [];
}

/** @param {Game} game */
function listDangers({ state, status, ruleset: { limits, colors } }) {
  const drawCount = Math.floor(cardsLeft(state) / limits.cards_per_draw);
  const scarceColors = colors.filter((color) => isRunningOut(state, status, color));
  return [
    drawCount === 0 && t("warn_next_draw"),
    drawCount === 1 && t("warn_last_draw"),
    state.outbreaks === limits.losing_outbreak - 1 && t("warn_outbreak"),
    ...scarceColors.map((color) => [mark(color), t("warn_supply", { color: getName(color), count: status.supply[color] })]),
  ].filter(Boolean);
}

/** @param {Game} game */
function listEffects({ state, ruleset }) {
  const { turn, strain, players, diseases, travel_ban: banSeat = null } = state;
  /** @param {number} seat */
  const getRoleName = (seat) => getName(players[seat].role);
  const strainCards = listActiveStrainCards(state).map(getName).join(", ");
  const uncuredColors = ruleset.colors.filter((color) => diseases[color] === "active");
  return [
    uncuredColors.join() === "purple" && [mark("purple"), t("purple_remains")],
    state.quiet_night && t("quiet_pending"),
    banSeat !== null && t("ban_running", { card: getName("commercial_travel_ban"), role: getRoleName(banSeat) }),
    turn.mobile_hospital && cardLabel("mobile_hospital"),
    turn.special_orders?.length && `${getName("special_orders")}: ${turn.special_orders.map(getRoleName).join(", ")}`,
    strain?.color && [
      mark(strain.color),
      strainCards
        ? t("strain_is", { color: getName(strain.color), cards: strainCards })
        : t("strain_color_is", { color: getName(strain.color) }),
    ],
  ].filter(Boolean);
}
