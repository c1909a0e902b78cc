// The editor's fields for the turn and the tracks.

import { h, range } from "../../core/dom.js";
import { getName, t } from "../../core/i18n.js";
import { checkbox, field, fold, toggled } from "../controls.js";
import { withPhase } from "../position.js";
import { createCardsButton, createMenuField, createSeatFormatter, getCapitalizedName } from "./fields.js";

/** @typedef {import("../editor.js").Form} Form */

const RESULTS = ["won", "lost_outbreaks", "lost_cubes", "lost_cards"];
const MAX_TURN_NUMBER = 40;

/**
 * Create the fields of `form` for the turn, the outbreaks and the epidemics.
 * @param {Form} form
 */
export function createTurnFields(form) {
  const { position, ruleset, emptyState, createSetter, setPosition } = form;
  const { players, rules, result } = position;
  const turn = getTurn(form);
  const seats = [...players.keys()];
  const { limits } = ruleset;
  // A result is listed as a phase, because the phase `over` and a result require each other.
  const phases = [...ruleset.phases.filter((phase) => phase !== "over"), ...RESULTS];
  /** @param {string} id */
  const setPhase = (id) => setPosition(RESULTS.includes(id) ? withPhase(position, "over", id) : withPhase(position, id));
  /** @param {string} id */
  const formatPhase = (id) => (RESULTS.includes(id) ? t(`ending_${id}`) : getName(id));
  return [
    h(
      "div.field-row",
      {},
      createMenuField(
        "whose-turn",
        t("whose_turn"),
        seats,
        turn.player,
        createSetter(["turn", "player"]),
        createSeatFormatter(players),
      ),
      createMenuField("phase", t("phase"), phases, result ?? turn.phase, setPhase, formatPhase),
      (turn.phase === "actions" || turn.actions_left > 0) &&
        createMenuField(
          "actions",
          t("turn_actions_left"),
          range(1, limits.most_actions),
          turn.actions_left,
          createSetter(["turn", "actions_left"]),
        ),
      createMenuField(
        "outbreaks",
        t("outbreaks"),
        range(0, limits.losing_outbreak),
        position.outbreaks,
        createSetter(["outbreaks"]),
      ),
      createMenuField(
        "rate-marker",
        t("epidemics_so_far"),
        range(0, rules.epidemics),
        position.rate_marker,
        createSetter(["rate_marker"]),
      ),
      "travel_ban" in emptyState &&
        createMenuField(
          "travel-ban",
          t("travel_ban"),
          [null, ...seats],
          position.travel_ban,
          createSetter(["travel_ban"]),
          createSeatFormatter(players),
        ),
    ),
    checkbox("quiet-night", t("quiet_pending"), position.quiet_night, createSetter(["quiet_night"])),
    createTurnCheckbox(form, "operations_flight_used"),
    fold("more-turn", t("more_of_turn"), createAdvancedFields(form)),
  ];
}

/**
 * Return the entered turn of `form`, with the other fields as the server completed them.
 * @param {Form} form
 */
function getTurn({ position: { turn }, state }) {
  return { ...(state.turn.phase === turn.phase && state.turn), ...turn };
}

/**
 * @param {Form} form
 * @param {string} key
 */
function createTurnCheckbox(form, key) {
  return (
    key in form.emptyState.turn && checkbox(`turn-${key}`, t(`turn_${key}`), getTurn(form)[key], form.createSetter(["turn", key]))
  );
}

/** @param {Form} form */
function createAdvancedFields(form) {
  const { position, ruleset, emptyState, createSetter } = form;
  const turn = getTurn(form);
  const seats = [...position.players.keys()];
  const formatSeat = createSeatFormatter(position.players);
  /** @type {(key: string, values: unknown[], label?: (value: any) => string) => unknown} */
  const createTurnMenu = (key, values, label) =>
    key in emptyState.turn &&
    createMenuField(`turn-${key}`, t(`turn_${key}`), values, turn[key], createSetter(["turn", key]), label);
  /** @type {(key: string, values: unknown[], label: (value: any) => string) => unknown} */
  const createTurnCheckboxGroup = (key, values, label) => {
    const chosen = turn[key] ?? [];
    /** @param {unknown} value */
    const createCheckbox = (value) =>
      checkbox(`turn-${key}-${value}`, label(value), chosen.includes(value), () =>
        createSetter(["turn", key])(toggled(chosen, value)),
      );
    return key in emptyState.turn && field(t(`turn_${key}`), [...new Set([...values, ...chosen])].map(createCheckbox));
  };
  /** @type {(key: string, options: Parameters<typeof createCardsButton>[3]) => unknown} */
  const createTurnCardsButton = (key, options) =>
    key in emptyState.turn &&
    createCardsButton(`turn-${key}`, t(`turn_${key}`), turn[key] ?? [], options, createSetter(["turn", key]));
  const infectionCounts = range(0, Math.max(...ruleset.board.rate_track) + 1);
  const ordinaryCards = [...ruleset.cities, ...ruleset.event_cards];
  const mutations = [...ruleset.infection_cards, ...ruleset.player_cards].filter((card) => !ordinaryCards.includes(card));
  return [
    h(
      "div.field-row",
      {},
      createTurnMenu("number", range(1, MAX_TURN_NUMBER)),
      createTurnMenu("epidemics_pending", range(0, ruleset.limits.cards_per_draw)),
      createTurnMenu("infections_done", infectionCounts),
      createTurnMenu("infections_left", infectionCounts),
      createTurnMenu("forecast", [null, ...seats], formatSeat),
      createTurnMenu("just_cured", [null, ...ruleset.colors], getCapitalizedName),
    ),
    createTurnCheckbox(form, "may_peek"),
    createTurnCheckbox(form, "mobile_hospital"),
    createTurnCheckboxGroup("used", ruleset.once_a_turn, getName),
    createTurnCheckboxGroup("special_orders", seats, formatSeat),
    createTurnCardsButton("treated", { cards: ruleset.cities }),
    createTurnCardsButton("mutations", { cards: mutations, ordered: true, offers: () => true }),
  ];
}
