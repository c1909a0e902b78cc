// Default values for a disputed move's fields. They need not be legal, since the server judges the move.

import { getName } from "../core/i18n.js";
import { normalizeText } from "../parts/filtering.js";

/**
 * @typedef {import("../core/ruleset.js").Move} Move
 * @typedef {Pick<import("../parts/editor.js").Form, "position" | "ruleset" | "state">} Form
 */

const SEAT_FIELDS = ["player", "pawn", "giver", "receiver"];

/**
 * Return a move of `type` for the position in `form`, with the pawn and the destination of `previousMove`.
 * @param {Form} form
 * @param {string} type
 * @param {Partial<Move>} [previousMove]
 * @param {Record<string, any>} [status]
 * @returns {Move}
 */
export function buildDefaultMove({ position, ruleset, state }, type, previousMove = {}, status = {}) {
  const { fields, required, names } = ruleset.moves[type];
  const { players, turn } = position;
  const { city, hand } = players[turn.player] ?? players[0];
  const nextSeat = (turn.player + 1) % players.length;
  const { cities } = ruleset.board;
  /** @type {string[][]} */
  const cardsByColor = ruleset.colors.map((color) => hand.filter((/** @type {string} */ card) => cities[card]?.color === color));
  const [cubeCity = city] = Object.keys(state.cubes);
  const getCubeColor = (/** @type {string} */ cityId) => Object.keys(state.cubes[cityId] ?? {})[0] ?? cities[cityId]?.color;
  const topCards = state.infection_deck.flat().slice(0, type === "peek" ? status.infection_rate : ruleset.limits.forecast_cards);
  // If the game awaits this move type, `status` lists the cards that can be drawn.
  const candidates = status.awaiting === type ? status.candidates.slice(0, status.cards_needed) : null;
  const drawnCards = candidates ?? (type === "draw" ? state.player_deck.cards.slice(0, ruleset.limits.cards_per_draw) : topCards);
  /** @type {Record<string, unknown>} */
  const defaults = {
    pawn: previousMove.pawn ?? (fields.includes("to") ? turn.player : nextSeat),
    to: previousMove.to ?? cities[city]?.neighbors[0],
    city: names
      ? drawnCards[0]
      : (previousMove.to ?? state.infection_discard.find((/** @type {string} */ card) => cities[card]) ?? city),
    color: names ? candidates?.[0] : getCubeColor(city),
    giver: fields.includes("receiver") ? turn.player : nextSeat,
    receiver: nextSeat,
    card: hand[0] ?? city,
    cards: names ? drawnCards : cardsByColor.sort((left, right) => right.length - left.length)[0],
    order: topCards,
    count: 1,
    role: Object.keys(ruleset.roles).find((role) => players.every((/** @type {{role: string}} */ seat) => seat.role !== role)),
    cubes: [{ city: cubeCity, color: getCubeColor(cubeCity) }],
  };
  const mustSpecifyCards = state.seed === null && drawnCards.length > 0;
  const includedFields = fields.filter((key) => required.includes(key) || (mustSpecifyCards && key === names));
  const pawnField = fields.includes("pawn") && previousMove.pawn !== undefined ? { pawn: previousMove.pawn } : {};
  return { type, ...pawnField, ...Object.fromEntries(includedFields.map((key) => [key, defaults[key]])) };
}

/**
 * Return `move` with each seat that the position in `form` lacks replaced by its default, or removed.
 * @param {Form} form
 * @param {Partial<Move>} move
 * @returns {Partial<Move>}
 */
export function replaceMissingSeats(form, move) {
  const isMissingSeat = (/** @type {string} */ key) => SEAT_FIELDS.includes(key) && move[key] >= form.position.players.length;
  if (!Object.keys(move).some(isMissingSeat)) return move;
  const defaultMove = move.type && move.type in form.ruleset.moves ? buildDefaultMove(form, move.type) : move;
  const fields = Object.entries(move).map(([key, value]) => [key, isMissingSeat(key) ? defaultMove[key] : value]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/**
 * Return `move` with each role name that stands for a seat replaced by that seat's index in `players`.
 * @param {Partial<Move>} move
 * @param {{role: string}[]} players
 * @returns {Partial<Move>}
 */
export function resolveRoleNames(move, players) {
  const resolved = { ...move };
  for (const key of SEAT_FIELDS.filter((name) => typeof move[name] === "string")) {
    const seat = players.findIndex(({ role }) => [role, getName(role)].map(normalizeText).includes(normalizeText(move[key])));
    if (seat >= 0) resolved[key] = seat;
  }
  return resolved;
}
