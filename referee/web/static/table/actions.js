// The legal actions and event cards as buttons: one tap for the common ones, a question or two for the rest.
//
// `table.play(moves)` makes moves that were chosen on this screen. `table.playWhenIdle(question)` first waits for any answer that
// is on its way, and then puts the question about the game as it is.

import { createButton, h, range } from "../core/dom.js";
import { getCardKind } from "../core/ruleset.js";
import { getCityColor, getName, t } from "../core/i18n.js";
import { field } from "../parts/controls.js";
import { moveDetails } from "../parts/moves.js";
import { cardLabel, cubes, cubesIn, mark } from "../parts/pieces.js";
import { createDescription } from "./descriptions.js";
import { isTravel, narrow, pawnOf } from "./narrowing.js";
import { buildTreatMoves } from "./treating.js";

// These have buttons of their own.
const PLACED = ["treat", "discover_cure", "share_knowledge", "pass", "end_actions"];

export function actions(game, table) {
  const { state, legal, ruleset } = game;
  const seat = state.turn.player;
  const ofType = (type) => legal.filter((move) => move.type === type);
  const cureColor = (move) => move.color ?? getCityColor(move.cards[0]);
  const cure = (color) =>
    offer(table, `cure-${color}`, h("span.named", {}, mark(color), getName("discover_cure"), h("span.unseen", {}, getName(color))), "good", (move) => move.type === "discover_cure" && cureColor(move) === color);
  const others = legal.filter((move) => ruleset.moves[move.type].kind === "action" && !isTravel(game, move) && !PLACED.includes(move.type));
  const atHand = [
    [...new Set(ofType("discover_cure").map(cureColor))].map(cure),
    ofType("treat").map((move) => treatments(game, move, table)),
    byType(others).map((moves) => named(game, moves, table)),
  ].flat();
  const drives = ofType("drive").filter((move) => pawnOf(state, move) === seat);
  const drive = (to) => {
    const choose = () => table.play(() => narrow(game, drives.filter((move) => move.to === to), []));
    return createButton(`drive-${to}`, [cardLabel(to), h("small", {}, cubesIn(state, to))], choose, `choice.${getCardKind(to)}`);
  };
  const plain = (type, label) => ofType(type).map((move) => createButton(type, label, () => table.play(move)));
  return [
    atHand.length > 0 && h("div.at-hand", {}, atHand),
    drives.length > 0 && h("div.choices", { role: "group", "aria-label": getName("drive") }, [...new Set(drives.map((move) => move.to))].map(drive)),
    h(
      "div.row.even", {},
      legal.some((move) => isTravel(game, move)) && createButton("go", t("go_to"), table.chooseDestination),
      plain("pass", getName("pass")),
      plain("end_actions", t("end_actions")),
    ),
    grouped(ofType("share_knowledge"), ({ giver, receiver }) => `${giver} ${receiver}`).map((moves) => shares(game, moves, table)),
  ];
}

/** The cards that one player can give to another. */
function shares({ state }, moves, table) {
  const [{ type, giver, receiver }] = moves;
  const card = (move) => createButton(`share-${receiver}-${move.card}`, cardLabel(move.card), () => table.play(move), `choice.${getCardKind(move.card)}`);
  return field(`${getName(type)}: ${moveDetails({ giver, receiver }, state)}`, h("div.choices", {}, moves.map(card)));
}

/** Treat once, or as many times in a row as the referee has allowed. */
function treatments({ state, treatCounts }, move, table) {
  const here = state.cubes[state.players[state.turn.player].city][move.color];
  const again = (count) =>
    createButton(`treat-${move.color}-${count}`, `×${count}`, () => table.play(buildTreatMoves(move.color, count)), "strong.times", {
      "aria-label": `${getName("treat")} ×${count}: ${getName(move.color)}`,
    });
  return h(
    "div.treatments", {},
    createButton(`treat-${move.color}`, h("span.named", {}, getName("treat"), cubes(move.color, here)), () => table.play(move), "option.strong"),
    range(2, treatCounts[move.color]).map(again),
  );
}

function offer(table, key, label, kind, isMeant) {
  const choose = (game) => {
    const moves = game.legal.filter(isMeant);
    return moves.length ? narrow(game, moves) : table.reportOutdatedChoice();
  };
  return createButton(key, label, () => table.playWhenIdle(choose), `option.${kind}`);
}

function named({ state }, moves, table) {
  const [move] = moves;
  if (moves.length > 1) return offer(table, move.type, getName(move.type), "", (each) => each.type === move.type);
  return createButton(move.type, [getName(move.type), h("small", {}, moveDetails(move, state))], () => table.play(move), "option");
}

/** The event cards and the moves that cost no action, each as the list of its legal moves. */
export function interruptions({ legal, status, ruleset }) {
  const isFree = ({ type }) => !["action", "step"].includes(ruleset.moves[type].kind) && type !== status.awaiting;
  return byType(legal.filter(isFree));
}

export function eventCards(game, table, isDescribed) {
  const { state, ruleset } = game;
  const each = (moves) => {
    const [{ type, player }] = moves;
    const role = getName(state.players[player].role);
    const isCard = ruleset.event_cards.includes(type);
    const label = [isCard ? cardLabel(type) : getName(type), h("small", {}, isCard ? t("play_from", { role }) : role), isCard && isDescribed && createDescription(type)];
    return offer(table, isCard ? `event-${type}` : type, label, isCard ? "choice.event" : "choice", (move) => move.type === type);
  };
  const playable = interruptions(game);
  return playable.length > 0 && h(isDescribed ? "div.event-window" : "div.event-window.compact", { role: "group", "aria-label": t("events_now") }, playable.map(each));
}

function byType(moves) {
  return grouped(moves, (move) => move.type);
}

function grouped(moves, keyOf) {
  return [...new Set(moves.map(keyOf))].map((key) => moves.filter((move) => keyOf(move) === key));
}
