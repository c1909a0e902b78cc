// In a table game, the players specify the cards that a move drew or revealed.

import { createButton, h } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { picker } from "../parts/picker.js";
import { cubesIn } from "../parts/pieces.js";
import { chooseCards, sheet } from "../parts/sheet.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./game.js").Move} Move
 */

/**
 * Return `move`, with the cards that it reveals if it is a Forecast or a peek. Their order also arranges a Forecast.
 * @param {Game} game
 * @param {Move} move
 * @returns {Promise<Move[] | undefined>}
 */
export async function addRevealedCards({ state, status, ruleset }, move) {
  const { kind, names: field } = ruleset.moves[move.type];
  if (state.seed !== null || !field || kind === "step") return [move];
  const isForecast = move.type === "forecast";
  const depth = isForecast ? ruleset.limits.forecast_cards : status.infection_rate;
  const candidates = listTopCandidates(state.infection_deck, depth);
  const cards = await chooseCandidates(
    isForecast ? t("forecast_cards") : t("peek_cards"),
    candidates,
    listInfectionCards(state),
    {
      count: Math.min(depth, candidates.length),
      ordered: true,
      hint: (/** @type {string} */ city) => cubesIn(state, city),
    },
  );
  return cards && [{ ...move, [field]: cards }, ...(isForecast ? [{ type: "arrange_forecast", order: cards }] : [])];
}

/**
 * Ask for cards among `candidates`, with a button that offers `allCards` instead.
 * @param {unknown} title
 * @param {string[]} candidates
 * @param {string[]} allCards
 * @param {Record<string, unknown>} [options]  The picker's options.
 * @param {unknown} [introduction]  Displayed above the cards.
 * @returns {Promise<string[] | undefined>}
 */
export async function chooseCandidates(title, candidates, allCards, options = {}, introduction = null) {
  const answer = await sheet(title, (/** @type {(answer: string[] | "unlisted") => void} */ onDone) => {
    const more =
      allCards.some((card) => !candidates.includes(card)) &&
      createButton("not-listed", t("not_listed"), () => onDone("unlisted"), "quiet");
    return [introduction && h("div.introduction", {}, introduction), picker({ ...options, cards: candidates, onDone, more })];
  });
  return answer === "unlisted" ? chooseCards(title, { ...options, cards: allCards }) : answer;
}

/**
 * Return the cards of `layers` that can be among the top `depth` cards.
 * @param {string[][]} layers
 * @param {number} depth
 */
function listTopCandidates(layers, depth) {
  /** @type {string[]} */
  const cards = [];
  for (const layer of layers) if (cards.length < depth) cards.push(...layer);
  return cards;
}

/**
 * @param {import("./game.js").State} state
 * @returns {string[]}
 */
function listInfectionCards(state) {
  return [...state.infection_deck.flat(), ...state.infection_discard, ...state.infection_removed];
}

/**
 * Return every card of the deck that a move of `type` takes its cards from.
 * @param {Game} game
 * @param {string} type
 */
export function listDeckCards({ state, ruleset }, type) {
  if (type === "discard") return [...ruleset.cities, ...ruleset.event_cards];
  if (type !== "draw") return listInfectionCards(state);
  // A card that is listed twice can be chosen twice, and only plain epidemics are identical.
  const duplicates = ruleset.epidemic_cards.length === 1 ? ruleset.epidemic_cards : [];
  return [...new Set([...ruleset.epidemic_cards, ...ruleset.player_cards]), ...duplicates];
}

/**
 * Return the awaited step or discard of `game`, with `cards`.
 * @param {Game} game
 * @param {string[]} cards
 * @returns {Move}
 */
export function buildAwaitedMove({ status, ruleset }, cards) {
  const type = status.awaiting;
  if (type === "discard") return { type, player: status.player, card: cards[0] };
  const field = /** @type {string} */ (ruleset.moves[type].names);
  return { type, [field]: field === "cards" ? cards : cards[0] };
}

/**
 * Ask for any cards of the awaited move's deck. The server rejects an impossible one, which leads to a correction.
 * @param {Game} game
 * @returns {Promise<string[] | undefined>}
 */
export function chooseUnlistedCards(game) {
  const { awaiting, cards_needed: count } = game.status;
  const options = { cards: listDeckCards(game, awaiting), count: count || 1, chosen: game.record.picked ?? [] };
  return chooseCards(`${getName(awaiting)} · ${t("which_card")}`, options);
}
