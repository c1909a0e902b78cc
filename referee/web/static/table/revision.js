// The dialogs that edit an earlier entry. Each resolves to a `revise` entry, or to undefined if it is closed.

import { createButton, h } from "../core/dom.js";
import { getCityColor, getName, t } from "../core/i18n.js";
import { runAction } from "../core/requests.js";
import { getCardKind } from "../core/ruleset.js";
import { picker } from "../parts/picker.js";
import { rulingLink } from "../parts/pieces.js";
import { chooseCard, sheet } from "../parts/sheet.js";
import { chooseCandidates, listDeckCards } from "./drawn-cards.js";
import { insertEntry } from "./game.js";
import { isFromSetup, listAppliedEntries, listPostponedEntries, replayMoves } from "./history.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./game.js").Move} Move
 * @typedef {import("./game.js").RevisionEntry} RevisionEntry
 * @typedef {"player" | "infection"} Deck
 *
 * @typedef {object} CardSource  Where a card was entered.
 * @property {string} card
 * @property {Deck} deck
 * @property {number} moveIndex  A move that drew the card, a `restate` that listed it, or -1 for the initial state.
 */

/**
 * Ask what to change about the log's `line`: a card that its move drew, or else the whole entry.
 * @param {Game} game
 * @param {import("./history.js").LogLine} line  A line of the setup has `cards` and their `deck`.
 * @returns {Promise<RevisionEntry | undefined>}
 */
export async function editLogLine(game, line) {
  const { record, ruleset } = game;
  const introduction = [h("p", {}, line.text), rulingLink(line.rule)];
  if (line.moveIndex < findLastRestate(game))
    return sheet(t("log"), () => [h("div.introduction", {}, introduction), h("p.hint", {}, t("line_superseded"))]);
  const entries = listAllEntries(game);
  const entryIndex = record.stops.findLastIndex((stop) => stop <= line.moveIndex);
  // A move that follows automatically, such as Intensify or a Forecast's order, belongs to the entry's first move.
  const lineMove = record.moves[line.moveIndex];
  const isFollowUp = ["step", "choice"].includes(ruleset.moves[lineMove?.type]?.kind) && !listDrawnCards(game, lineMove).length;
  const moveIndex = isFollowUp ? record.stops[entryIndex] : line.moveIndex;
  const move = record.moves[moveIndex];
  const cards = move ? listDrawnCards(game, move) : line.cards;
  if (!cards.length) return editEntry(game, entries, entryIndex, introduction);
  const card = cards.length === 1 ? cards[0] : await chooseWrongCard(cards, introduction);
  if (!card) return undefined;
  return correctCard(game, entries, { card, deck: move ? getDeck(move) : line.deck, moveIndex }, introduction);
}

/**
 * Ask which earlier card was wrong, given that the move of `violation` has the cards that really came up.
 * @param {Game} game
 * @param {import("./game.js").Violation} violation
 * @param {string} card  The card that was rejected.
 * @returns {Promise<RevisionEntry | undefined>}
 */
export async function correctRejectedCard(game, violation, card) {
  const { state, status } = game;
  const { move } = violation;
  const deck = getDeck(move);
  // The rejected move is played after the correction. A conflict's move is among the postponed entries already.
  const entries = violation === game.conflict ? listAllEntries(game) : insertEntry(game, [move]);
  const isFromTop = deck === "infection" && !["epidemic", "mutate"].includes(move.type);
  const isBuried = isFromTop && state.infection_deck.flat().includes(card);
  if (!isBuried && move.type !== "discard") {
    const source = findSource(game, card, deck);
    const line = game.log.find(({ moveIndex }) => moveIndex === source.moveIndex);
    const turnLine = game.log.findLast(({ type, moveIndex }) => type === "turn_started" && moveIndex < source.moveIndex);
    const context = line ? [turnLine?.text, line.text].filter(Boolean).join(" ") : t("entered_at_start", { card: getName(card) });
    return correctCard(game, entries, source, h("p", {}, context));
  }
  // The card was never entered where it belonged, so another one was entered instead.
  const suspects = isBuried ? [...state.infection_deck[0], ...state.infection_discard] : state.players[status.player].hand;
  const wrongCard = await chooseCard(t("entered_instead", { card: getName(card) }), suspects.filter(isSwappable));
  return wrongCard && replaceCard(game, entries, findSource(game, wrongCard, deck), card);
}

/** @param {Game} game */
function listAllEntries({ record }) {
  return [...listAppliedEntries(record), ...listPostponedEntries(record)];
}

/**
 * Return the index of the last `restate`, or -1. No edit of an earlier move affects the state after it.
 * @param {Game} game
 */
function findLastRestate({ record }) {
  return record.moves.findLastIndex(({ type }) => type === "restate");
}

/**
 * @param {Move} move
 * @returns {Deck}
 */
function getDeck({ type }) {
  return ["draw", "discard"].includes(type) ? "player" : "infection";
}

/** @param {string} card */
function isSwappable(card) {
  return !["epidemic", "special"].includes(getCardKind(card));
}

/**
 * @param {Game} game
 * @param {Move} move
 * @returns {string[]}
 */
function listDrawnCards({ ruleset }, move) {
  const field = ruleset.moves[move.type]?.names;
  return field && field !== "color" ? [move[field] ?? []].flat() : [];
}

/**
 * Return where `card` of `deck` was last entered as drawn.
 * @param {Game} game
 * @param {string} card
 * @param {Deck} deck
 * @returns {CardSource}
 */
function findSource(game, card, deck) {
  const drawIndex = game.record.moves.findLastIndex(
    (move) =>
      ["draw", "epidemic", "infect", "mutate"].includes(move.type) &&
      getDeck(move) === deck &&
      listDrawnCards(game, move).includes(card),
  );
  return { card, deck, moveIndex: Math.max(drawIndex, findLastRestate(game)) };
}

/**
 * @param {string[]} cards
 * @param {unknown} introduction
 * @returns {Promise<string | undefined>}
 */
function chooseWrongCard(cards, introduction) {
  return sheet(t("which_wrong"), (/** @type {(card: string) => void} */ answer) => [
    h("div.introduction", {}, introduction),
    picker({ cards, onDone: (/** @type {string[]} */ [card]) => answer(card) }),
  ]);
}

/**
 * Ask whether to replace or remove the entry at `entryIndex`, which drew no card.
 * @param {Game} game
 * @param {Move[][]} entries
 * @param {number} entryIndex
 * @param {unknown} introduction
 * @returns {Promise<RevisionEntry | undefined>}
 */
function editEntry({ record: { state } }, entries, entryIndex, introduction) {
  return sheet(t("edit_entry"), (/** @type {(entry: RevisionEntry) => void} */ answer) => [
    h("div.introduction", {}, introduction),
    h(
      "div.options",
      {},
      createButton("replace-entry", t("replace_entry"), () => answer({ type: "revise", state, entries, pauseIndex: entryIndex })),
      createButton("remove-entry", t("remove_entry"), () =>
        answer({ type: "revise", state, entries: entries.toSpliced(entryIndex, 1) }),
      ),
    ),
  ]);
}

/**
 * Ask which card really came up at `source`.
 * @param {Game} game
 * @param {Move[][]} entries
 * @param {CardSource} source
 * @param {unknown} introduction
 */
async function correctCard(game, entries, source, introduction) {
  const { record, ruleset } = game;
  const move = record.moves[source.moveIndex];
  const isDrawn = move && move.type !== "restate";
  const deckCards = listDeckCards(game, source.deck === "player" ? "draw" : "infect");
  const allCards = deckCards.filter((card) => card !== source.card && (isDrawn || isSwappable(card)));
  let candidates = allCards;
  if (isDrawn && ruleset.moves[move.type].kind === "step") {
    const response = await runAction(() => replayMoves(record.state, record.moves.slice(0, source.moveIndex)));
    if (!response) return undefined;
    candidates = allCards.filter((card) => response.status.candidates.includes(card));
  }
  const title = t("which_instead", { card: getName(source.card) });
  const cards = await chooseCandidates(title, candidates.length ? candidates : allCards, allCards, {}, introduction);
  return cards && replaceCard(game, entries, source, cards[0]);
}

/**
 * Return the entry that replaces the card at `source` with `actualCard`.
 * @param {Game} game
 * @param {Move[][]} entries
 * @param {CardSource} source
 * @param {string} actualCard
 * @returns {Promise<RevisionEntry | undefined>}
 */
async function replaceCard(game, entries, { card, deck, moveIndex }, actualCard) {
  const { state, moves, stops } = game.record;
  const swap = { type: "swap_cards", deck, cards: [card, actualCard] };
  if (moveIndex < 0) {
    const cubeMoves = deck === "infection" && isFromSetup(game) ? buildCubeSwap(state, card, actualCard) : [];
    const response = await runAction(() => replayMoves(state, [swap, ...cubeMoves]));
    return response && { type: "revise", state: response.state, entries };
  }
  const [move, nextMove] = moves.slice(moveIndex);
  if (move.type === "restate")
    return { type: "revise", state, entries: entries.toSpliced(stops.findLastIndex((stop) => stop <= moveIndex) + 1, 0, [swap]) };
  /** @param {string[]} cards */
  const substitute = (cards) => {
    const swapped = cards.map((other) => (other === actualCard && isSwappable(other) ? card : other));
    return swapped.with(cards.indexOf(card), actualCard);
  };
  /** @type {Map<Move, Move>} */
  const replacements = new Map([[move, move.cards ? { ...move, cards: substitute(move.cards) } : { ...move, city: actualCard }]]);
  if (nextMove?.order?.includes(card)) replacements.set(nextMove, { ...nextMove, order: substitute(nextMove.order) });
  return { type: "revise", state, entries: entries.map((entry) => entry.map((other) => replacements.get(other) ?? other)) };
}

/**
 * Return the moves that exchange the setup cubes of `city` and `otherCity`, each in its own color.
 * @param {import("./game.js").State} state
 * @param {string} city
 * @param {string} otherCity
 */
function buildCubeSwap(state, city, otherCity) {
  return [
    [city, otherCity],
    [otherCity, city],
  ].map(([target, source]) => {
    const count = state.cubes[source]?.[getCityColor(source)] ?? 0;
    return { type: "set_cubes", city: target, color: getCityColor(target), count };
  });
}
