// The boxes that replace the summary when a move is rejected, or when a correction conflicts with a later entry.

import { createButton, h } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { rulingLink } from "../parts/pieces.js";
import { listAppliedEntries, listPostponedEntries, summarizeMoves } from "./history.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./game.js").Violation} Violation
 * @typedef {import("./screen.js").Controller} Controller
 */

// The period of "St. Petersburg" ends no sentence.
const SENTENCE_BOUNDARY = /(?<=(?<!\bSt)\. |。)/;

/**
 * Create the box that explains `violation` and offers the corrections that could resolve it.
 * @param {Game} game
 * @param {Violation} violation
 * @param {Controller} controller
 */
export function createRejection(game, violation, controller) {
  const isCardError = isAboutCard(game, violation);
  return h(
    "section.verdict.rejection",
    {},
    h("h3", {}, isCardError ? t("card_does_not_fit") : getHeading(game, violation.move)),
    h("p", {}, getDetail(violation)),
    h(
      "div.row",
      {},
      createCorrectionButtons(game, violation, controller),
      isCardError && createButton("correct-board", t("correct"), controller.openCorrections),
      rulingLink(violation.rule),
    ),
  );
}

/**
 * Create the box that asks what to do with the first postponed entry, or return null if there is none.
 * @param {Game} game
 * @param {Controller} controller
 */
export function createConflict(game, controller) {
  const { record, state, conflict } = game;
  const postponed = listPostponedEntries(record);
  if (!postponed.length) return null;
  // After the end of the game, no later entry can be legal.
  const entries = [...listAppliedEntries(record), ...(state.result ? [] : postponed.slice(1))];
  const skip = () => controller.submit({ type: "revise", state: record.state, entries });
  return h(
    "section.verdict.rejection.conflict",
    {},
    h("h3", {}, conflict ? t("conflict_title") : t("replace_entry")),
    h("p", {}, h("b", {}, summarizeMoves(postponed[0])), conflict && [" · ", getDetail(conflict)]),
    h("p.hint", {}, !state.result && `${t("conflict_hint")} `, t("postponed_count", { count: postponed.length - 1 })),
    h(
      "div.row",
      {},
      conflict && !game.violation && createCorrectionButtons(game, conflict, controller),
      createButton("skip-entry", state.result ? t("remove_entries") : t("remove_entry"), skip),
      createButton("cancel-revision", t("cancel_revision"), controller.undo),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Violation} violation
 */
function isAboutCard({ state, status }, { rule, move }) {
  return state.seed === null && (rule === "possible-cards" || (move.type === "discard" && status.awaiting === "discard"));
}

/**
 * @param {Game} game
 * @param {import("./game.js").Move} move
 */
function getHeading({ state }, { type, to }) {
  if (type !== "drive") return t("not_possible");
  const city = getName(to);
  return to === state.players[state.turn.player].city ? t("already_there", { city }) : t("out_of_reach", { city });
}

/**
 * Return the detail of `violation`. For a rejected card, the buttons replace the advice after the first sentence.
 * @param {Violation} violation
 */
function getDetail({ rule, detail }) {
  return rule === "possible-cards" ? detail.split(SENTENCE_BOUNDARY)[0].trim() : detail;
}

/**
 * @param {Game} game
 * @param {Violation} violation
 * @param {Controller} controller
 */
function createCorrectionButtons(game, violation, controller) {
  if (!isAboutCard(game, violation)) return null;
  const card = findRejectedCard(game, violation.move);
  const corrections = violation.corrections ?? [];
  const isMerge = corrections.every(({ type }) => type === "merge_piles");
  // A postponed move is retried automatically.
  const moves = violation === game.conflict ? corrections : [...corrections, violation.move];
  return [
    card &&
      createButton("correct-earlier", t("correct_earlier"), () => controller.correctRejectedCard(violation, card), "primary"),
    corrections.length > 0 &&
      createButton(
        "accept-card",
        isMerge ? t("piles_uneven") : t("accept_card"),
        () => controller.play(moves),
        card ? "" : "primary",
      ),
  ];
}

/**
 * Return the city or event card of the rejected `move` that is not where the move looked for it, if there is one.
 * @param {Game} game
 * @param {import("./game.js").Move} move
 */
function findRejectedCard({ state, ruleset }, move) {
  /** @type {string[]} */
  const cards = [move.cards ?? move.city ?? move.card ?? []].flat();
  const plainCards = cards.filter((card) => ruleset.cities.includes(card) || ruleset.event_cards.includes(card));
  if (move.type === "draw") return plainCards.find((card) => !state.player_deck.cards.includes(card));
  // Of several infection cards, it is the deepest, or one that is not in the deck.
  /** @param {string} card */
  const getDepth = (card) => [...state.infection_deck, [card]].findIndex((layer) => layer.includes(card));
  return plainCards.sort((left, right) => getDepth(right) - getDepth(left))[0];
}
