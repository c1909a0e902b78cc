// From many legal moves to what is played, by asking only what tells them apart. Each function gives undefined if a question is closed.

import { getName, t } from "../core/i18n.js";
import { getCardKind } from "../core/ruleset.js";
import { colorLabel, cubesIn, roleLabel } from "../parts/pieces.js";
import { choose, chooseCard, chooseCards } from "../parts/sheet.js";
import { chooseCubes } from "./cubes.js";
import { createDescription } from "./descriptions.js";
import { addRevealedCards } from "./drawn-cards.js";

const FIELDS = ["pawn", "to", "city", "giver", "receiver", "role", "color", "count", "samples", "card", "cards", "relocate"];

export function isTravel({ ruleset }, move) {
  return Boolean(move.to) && ruleset.moves[move.type].kind === "action";
}

export function pawnOf(state, move) {
  return move.pawn ?? state.turn.player;
}

/** The moves are of one type. The fields in `shown` are asked even if they have one value, so that no card is spent unseen. */
export async function narrow(game, moves, shown = ["to", "city"]) {
  const { state, ruleset } = game;
  const valueOf = (move, field) => (field === "pawn" ? pawnOf(state, move) : (move[field] ?? false));
  for (const field of FIELDS) {
    const isSettled = new Set(moves.map((move) => String(valueOf(move, field)))).size === 1;
    if (isSettled && !(shown.includes(field) && moves[0][field])) continue;
    const answer = await ask(field, state, moves, [...new Set(moves.flatMap((move) => valueOf(move, field)))]);
    if (answer === undefined) return undefined;
    moves = moves.filter((move) => String(valueOf(move, field)) === String(answer));
  }
  const [move] = moves;
  return ruleset.moves[move.type].fields.includes("cubes") ? chooseCubes(state, move) : addRevealedCards(game, move);
}

async function ask(field, state, moves, values) {
  const [first] = moves;
  const isEvent = (card) => getCardKind(card) === "event";
  const addDescription = (text) => [text, isEvent(first.type) && createDescription(first.type)];
  const title = (question) => addDescription(`${getName(first.type)} · ${question}`);
  const seat = (question) => choose(title(question), values, (each) => roleLabel(state.players[each].role), (each) => getName(state.players[each].city));
  const cubesThere = (city) => cubesIn(state, city);
  switch (field) {
    case "pawn":
      return seat(t("which_pawn"));
    case "giver":
      return seat(t("giver"));
    case "receiver":
      return seat(t("receiver"));
    case "to":
      return chooseCard(`${getName(state.players[pawnOf(state, first)].role)} · ${t("where_to")}`, values, cubesThere);
    case "city":
      return chooseCard(addDescription(getName(first.type)), values, cubesThere);
    case "role":
      return choose(title(t("which_role")), values, roleLabel, createDescription);
    case "color":
      return choose(`${getName(first.to ?? first.type)} · ${t("which_color")}`, values, colorLabel);
    case "count":
      return choose(title(t("how_many")), values, String);
    case "samples":
      return choose(getName(first.type), values, (isWith) => (isWith ? t("with_samples") : t("without_samples")));
    case "card":
      return chooseCard(title(t("which_card")), values, values.every(isEvent) && createDescription);
    case "cards": {
      const offers = (card, chosen) => !chosen.includes(card) && moves.some((move) => [card, ...chosen].every((each) => move.cards.includes(each)));
      return (await chooseCards(getName(first.type), { cards: values, count: first.cards.length, offers }))?.sort();
    }
    default:
      return chooseCard(t("which_station"), values);
  }
}
