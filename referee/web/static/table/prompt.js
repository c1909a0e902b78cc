// The prompt for the next input, and the ending that replaces it.

import { createButton, h, replaceContent } from "../core/dom.js";
import { getCityColor, getName, isCertain, t } from "../core/i18n.js";
import { segments } from "../parts/controls.js";
import { picker } from "../parts/picker.js";
import { cardLabel, cardList, colorLabel, cubesIn, roleLabel, samplesOf, sortCards } from "../parts/pieces.js";
import { chooseCard } from "../parts/sheet.js";
import { actionPips } from "../parts/tracks.js";
import { actions, eventCards, interruptions } from "./actions.js";
import { createDescription } from "./descriptions.js";
import { buildAwaitedMove, chooseUnlistedCards } from "./drawn-cards.js";
import { isFromSetup } from "./history.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./screen.js").Controller} Controller
 */

/**
 * Create the prompt of `game`, which must not be over.
 * @param {Game} game
 * @param {Controller} controller
 */
export function createPrompt(game, controller) {
  const { state, status, ruleset } = game;
  const { role, city, hand, stored, samples = {} } = state.players[status.player];
  const cards = status.awaiting === "discard" ? [] : [...sortCards(hand), ...(stored ? [stored] : [])];
  const turnLabel = isTurnNumberKnown(game) && h("span.hint", {}, t("turn", { number: state.turn.number }));
  const pips = status.awaiting === "action" && actionPips(state.turn.actions_left, ruleset.roles[role].actions);
  return h(
    "section.panel.prompt",
    { "data-awaiting": status.awaiting },
    h(
      "header",
      {},
      h("p.whose", {}, roleLabel(role), cardLabel(city), turnLabel),
      cards.length > 0 && h("div.held", { role: "group", "aria-label": t("hand") }, cardList(cards)),
      Object.keys(samples).length > 0 && samplesOf(samples),
      h("h2", {}, getPromptTitle(game), pips),
    ),
    createChoices(game, controller),
  );
}

/** @param {Game} game */
function isTurnNumberKnown(game) {
  return isFromSetup(game) || game.record.state.turn.number > 1;
}

/**
 * Create the result of `game`, which is over, with its cause.
 * @param {Game} game
 * @param {Controller} controller
 */
export function createEnding(game, controller) {
  const { state, status, ruleset, log } = game;
  const colors = ruleset.colors.filter((color) => !status.supply[color]).map(getName);
  const lastOutbreak = state.result === "lost_outbreaks" && log.findLast(({ type }) => type === "outbreak");
  const cureCount = Object.values(state.diseases).filter((disease) => disease !== "active").length;
  const figures = [isTurnNumberKnown(game) && t("turn", { number: state.turn.number }), t("cure_count", { count: cureCount })];
  return h(
    `section.panel.prompt.ending.${state.result === "won" ? "won" : "lost"}`,
    { "data-awaiting": "nothing" },
    h("h2", {}, getPromptTitle(game)),
    h(
      "p",
      {},
      t(`result_${state.result}`, { colors: colors.join(", ") }),
      lastOutbreak && [" ", t("last_outbreak", { city: getName(lastOutbreak.city) })],
    ),
    h("p.hint", {}, figures.filter(Boolean).join(" · ")),
    createButton("play-again", t("new_game"), controller.startNewGame, "primary"),
  );
}

/**
 * Return the heading of the prompt or the ending of `game`.
 * @param {Game} game
 */
export function getPromptTitle(game) {
  const { state, status } = game;
  const { turn } = state;
  switch (status.awaiting) {
    case "nothing":
      return state.result === "won" ? t("won") : t("lost");
    case "action":
      return t("actions_left", { count: turn.actions_left });
    case "discard":
      return t("must_discard", { role: getName(state.players[status.player].role) });
    case "draw":
      return status.cards_needed ? t("which_drawn") : t("draw_cards");
    case "epidemic":
      return status.cards_needed ? t("which_bottom") : t("resolve_epidemic");
    case "strain":
      return status.cards_needed ? t("which_strain") : getName(state.strain.pending[0]);
    case "mutate":
      if (listMutationChoices(game).length) return t("which_mutation");
      return status.cards_needed ? t("which_mutated", { card: getName(turn.mutations[0]) }) : getName(turn.mutations[0]);
    case "infect": {
      if (isInfectionSkipped(state)) return getName("one_quiet_night");
      const rate = turn.infections_left ? turn.infections_done + turn.infections_left : status.infection_rate;
      return t("infection_card", { number: turn.infections_done + 1, rate });
    }
    default:
      return getName(status.awaiting);
  }
}

/** @param {import("./game.js").State} state */
function isInfectionSkipped(state) {
  return state.quiet_night && state.turn.infections_done === 0;
}

/**
 * @param {Game} game
 * @param {Controller} controller
 */
function createChoices(game, controller) {
  const { state, status } = game;
  if (listMutationChoices(game).length) return createMutationChoice(game, controller);
  switch (status.awaiting) {
    case "action":
      return [actions(game, controller), eventCards(game, controller, true)];
    case "discard":
      return createDiscardChoices(game, controller);
    case "arrange_forecast": {
      const [cards] = state.infection_deck;
      const onDone = (/** @type {string[]} */ order) => controller.play({ type: "arrange_forecast", order });
      const hint = (/** @type {string} */ city) => cubesIn(state, city);
      const options = { cards, count: cards.length, ordered: true, confirm: t("done"), hint, onDone };
      return [h("p.hint", {}, t("arrange_hint")), createSavedPicker(game, controller, options)];
    }
    default:
      return status.cards_needed ? createDrawChoices(game, controller) : createStepButtons(game, controller);
  }
}

/**
 * Create a picker whose half-entered cards are saved in the record.
 * @param {Game} game
 * @param {Controller} controller
 * @param {{cards: string[], count: number} & Record<string, unknown>} options
 */
function createSavedPicker({ record }, controller, options) {
  const chosen = options.count > 1 ? (record.picked ?? []).filter((card) => !card || options.cards.includes(card)) : [];
  return picker({ ...options, chosen, onChange: controller.savePickedCards });
}

/**
 * Create the choices at the hand limit. An event card's button plays it, so discarding one takes a dialog.
 * @param {Game} game
 * @param {Controller} controller
 */
function createDiscardChoices(game, controller) {
  const { state, status, legal, ruleset } = game;
  const cards = legal.filter(({ type, player }) => type === "discard" && player === status.player).map(({ card }) => card);
  const events = cards.filter((card) => ruleset.event_cards.includes(card));
  const chooseEvent = async () => {
    const card = await chooseCard(t("discard_event"), events, createDescription);
    return card && buildAwaitedMove(game, [card]);
  };
  const onDone = (/** @type {string[]} */ chosen) => controller.play(buildAwaitedMove(game, chosen));
  const limit = ruleset.roles[state.players[status.player].role].hand_limit;
  return [
    h("p.hint", {}, t("over_limit", { count: cards.length, limit })),
    picker({ cards: cards.filter((card) => !events.includes(card)), onDone }),
    eventCards(game, controller, true),
    events.length > 0 && createButton("discard-event", `${t("discard_event")}…`, () => controller.play(chooseEvent), "quiet"),
    state.seed === null && createUnlistedButton(game, controller),
  ];
}

/**
 * @param {Game} game
 * @param {Controller} controller
 * @param {Record<string, string>} [fields]  Added to the move.
 */
function createUnlistedButton({ status }, controller, fields) {
  /** @param {Game} current */
  const chooseMove = async (current) => {
    if (current.status.awaiting !== status.awaiting) return controller.reportOutdatedChoice();
    const cards = await chooseUnlistedCards(current);
    return cards && { ...buildAwaitedMove(current, cards), ...fields };
  };
  return createButton("not-listed", t("not_listed"), () => controller.playWhenIdle(chooseMove), "quiet");
}

/**
 * Create the choices of a step for which the players specify what they drew.
 * @param {Game} game
 * @param {Controller} controller
 */
function createDrawChoices(game, controller) {
  const { state, status, odds, ruleset } = game;
  const { awaiting: type, cards_needed: count, candidates } = status;
  // Intensify needs no tap unless a card may be played before it. A strain card's effect is a separate entry.
  const shouldAdvance = type === "epidemic" && !state.strain;
  /** @param {string[]} cards */
  const onDone = (cards) => {
    const move = buildAwaitedMove(game, cards);
    return shouldAdvance ? controller.submit({ type: "advance", move, advance: "decision" }) : controller.play(move);
  };
  if (ruleset.moves[type].names === "color") {
    /** @param {string} color */
    const createColorButton = (color) => createButton(`color-${color}`, colorLabel(color), () => onDone([color]), "option");
    return h("div.options", {}, candidates.map(createColorButton));
  }
  const isEpidemic = (/** @type {string} */ card) => ruleset.epidemic_cards.includes(card);
  /** @type {(card: string, chosen: string[]) => boolean} */
  const isOffered = (card, [first]) => {
    if (!first) return true;
    if (isEpidemic(card) && isEpidemic(first))
      return odds.double_epidemic > 0 && (card !== first || ruleset.epidemic_cards.length === 1);
    return card !== first && (isEpidemic(card) || isEpidemic(first) || !isCertain(odds.epidemic));
  };
  const hint = type === "draw" ? null : (/** @type {string} */ city) => cubesIn(state, city);
  return [
    eventCards(game, controller, false),
    type === "mutate" && createDescription(state.turn.mutations[0]),
    type === "draw" && state.strain && h("p.hint", {}, t("draw_order")),
    createSavedPicker(game, controller, { cards: candidates, count, offers: isOffered, hint, onDone }),
    createUnlistedButton(game, controller),
  ];
}

/**
 * Create the buttons of a step that needs no card. Taking the step declines the event cards.
 * @param {Game} game
 * @param {Controller} controller
 */
function createStepButtons(game, controller) {
  const { state, status } = game;
  const move = { type: status.awaiting };
  const isDealt = state.seed !== null;
  const label = interruptions(game).length ? t("decline") : t("continue");
  const finishTurn = () => controller.submit({ type: "advance", move, advance: "turn" });
  return [
    move.type === "intensify" && !isDealt && h("p", {}, t("intensify_hint")),
    move.type === "infect" && isInfectionSkipped(state) && h("p", {}, t("quiet_hint")),
    move.type === "strain" && createDescription(state.strain.pending[0]),
    move.type === "mutate" && createDescription(state.turn.mutations[0]),
    createButton("step", label, () => controller.play(move), "primary", { "data-start": true }),
    isDealt && createButton("finish-turn", t("finish_turn"), finishTurn),
    eventCards(game, controller, true),
  ];
}

/**
 * Return the two mutation events whose order the player must choose, or an empty list.
 * @param {Game} game
 * @returns {string[]}
 */
function listMutationChoices({ legal }) {
  return legal.flatMap(({ type, card }) => (type === "mutate" && card ? [card] : []));
}

/**
 * Create a switch between two mutation events, with the input of the selected one.
 * @param {Game} game
 * @param {Controller} controller
 */
function createMutationChoice(game, controller) {
  const { state } = game;
  const container = h("div.stack.mutation-choice");
  // The status describes only the first event, so the other one's candidates come from the deck's lowest cities.
  const cities = state.infection_deck.map((/** @type {string[]} */ layer) => layer.filter(getCityColor));
  const candidates = cities.findLast((/** @type {string[]} */ layer) => layer.length);
  const hint = (/** @type {string} */ city) => cubesIn(state, city);
  /** @param {string} card */
  const select = (card) => {
    const move = { type: "mutate", card };
    const onDone = (/** @type {string[]} */ [city]) => controller.play({ ...move, city });
    const needsCity = state.seed === null && card !== "mutation_intensifies";
    replaceContent(
      container,
      segments("mutation", listMutationChoices(game), card, select, getName),
      createDescription(card),
      needsCity
        ? [picker({ cards: candidates, hint, onDone }), createUnlistedButton(game, controller, { card })]
        : createButton("step", t("continue"), () => controller.play(move), "primary"),
    );
  };
  select(state.turn.mutations[0]);
  return container;
}
