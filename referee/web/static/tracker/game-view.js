// The view of a game in progress: the card grid or a rejected entry, the buttons and the log.

import { createButton, h } from "../core/dom.js";
import { downloadJson } from "../core/files.js";
import { formatPercent, language, t } from "../core/i18n.js";
import { isSameJson } from "../core/store.js";
import { field } from "../parts/controls.js";
import { FILTER_FROM } from "../parts/filtering.js";
import { orderCards } from "./card-order.js";
import { countCopies, createCardGrid, createCardList, sortDistinctCards } from "./cards.js";
import { askKind, ENTRY_KINDS, formatEntry, getKindName } from "./entries.js";
import { buildRequest, getEntryCards, getUndoSplice } from "./record.js";
import { createPilesPanel, createSummaryPanel, NO_VALUE } from "./summary.js";

/**
 * @typedef {import("./record.js").Entry} Entry
 * @typedef {import("./record.js").TrackerResponse} TrackerResponse
 * @typedef {import("./record.js").TrackedGame} TrackedGame
 * @typedef {{game: TrackedGame, response: TrackerResponse}} Evaluation  A response, and the game that it describes.
 *
 * @typedef {object} ViewModel
 * @property {TrackedGame} game
 * @property {Evaluation | null} evaluation  The latest one, which may describe an earlier version of `game`.
 * @property {import("./cards.js").CardDisplay} display
 * @property {string[]} deckCards
 * @property {boolean} isOffline  Whether the response for `game` has failed or is overdue.
 * @property {string} lastChangeText
 *
 * @typedef {object} Actions
 * @property {(entry: Entry) => void} appendEntry
 * @property {(index: number, deleteCount: number, ...entries: Entry[]) => void} spliceLog
 * @property {(kind: string | undefined) => unknown} enterKind
 * @property {() => unknown} enterUnlistedCard
 * @property {(game: TrackedGame, index: number) => unknown} editEntry
 * @property {() => void} undo
 * @property {() => void} importFile
 * @property {() => void} openSetup
 */

/**
 * Return the view of `model`, whose controls call `actions`.
 * @param {ViewModel} model
 * @param {Actions} actions
 */
export function createGameView(model, actions) {
  const { game, evaluation, display, isOffline } = model;
  const response = evaluation?.response;
  const summaryPanel = createSummaryPanel(response);
  const pilesPanel = response && createPilesPanel(response, display);
  for (const panel of [summaryPanel, pilesPanel]) panel?.classList.toggle("stale", evaluation?.game !== game);
  const isRejected = evaluation?.response.refused && !isOffline;
  return h(
    "div.tracker.tracker-game",
    {},
    h(
      "div.stack",
      {},
      h("header.tracker-bar", {}, h("h2", {}, t("tracker_title")), createButton("new", t("tracker_new_game"), actions.openSetup)),
      summaryPanel,
      isRejected ? createRejectionPanel(model, evaluation, actions) : createPromptPanel(model, actions),
      createDock(model, actions),
    ),
    h(
      "div.stack",
      {},
      createLogPanel(model, actions),
      pilesPanel,
      h(
        "div.row.even",
        {},
        createButton("export", t("export"), () => downloadJson("pandemic-tracker", buildRequest(game))),
        createButton("import", t("import"), actions.importFile),
        createButton("setup", t("tracker_change_setup"), actions.openSetup),
      ),
    ),
  );
}

/**
 * Return the sentence that says how many cards `response` is waiting for.
 * @param {TrackerResponse} response
 */
export function formatPrompt({ turn, infections_left: count }) {
  const category = new Intl.PluralRules(language).select(count);
  const cards = t(`tracker_cards_${category === "one" || category === "few" ? category : "other"}`, { count });
  return turn ? t("tracker_prompt_turn", { turn, cards }) : t("tracker_prompt_setup", { cards });
}

/**
 * @param {ViewModel} model
 * @param {Actions} actions
 */
function createDock({ game, evaluation, lastChangeText }, { enterKind, undo }) {
  const disabled = evaluation?.game === game && Boolean(evaluation.response.refused);
  const otherKinds = ENTRY_KINDS.filter((kind) => kind !== "infect" && kind !== "epidemic");
  const enterOtherKind = async () => enterKind(await askKind(t("tracker_more_title"), otherKinds));
  return h(
    "div.tracker-dock",
    {},
    h("p.last-change", {}, lastChangeText),
    createButton("undo", t("undo"), undo, "", { disabled: !getUndoSplice(game) }),
    createButton("more", t("tracker_more"), enterOtherKind, "", { disabled }),
    createButton("epidemic", getKindName("epidemic"), () => enterKind("epidemic"), "primary", { disabled }),
  );
}

/**
 * Return the cards that were drawn in `game` since `evaluation`, or null if the log has changed in any other way.
 * @param {TrackedGame} game
 * @param {Evaluation} evaluation
 */
function listPendingDraws({ log }, { game: { log: evaluatedLog } }) {
  const newEntries = log.slice(evaluatedLog.length);
  const hasOnlyDraws =
    isSameJson(log.slice(0, evaluatedLog.length), evaluatedLog) && newEntries.every(({ type }) => type === "infect");
  return hasOnlyDraws ? newEntries.flatMap(getEntryCards) : null;
}

/**
 * Return the prompt and the card grid. Without usable probabilities, the grid accepts every card.
 * @param {ViewModel} model
 * @param {Actions} actions
 */
function createPromptPanel({ game, evaluation, display, deckCards, isOffline }, { appendEntry, enterUnlistedCard }) {
  const cards = orderCards(sortDistinctCards(deckCards, display), game.log);
  const pendingDraws = evaluation && !isOffline ? listPendingDraws(game, evaluation) : null;
  const response = pendingDraws && evaluation?.response;
  const options = response ? listCardOptions(cards, response, pendingDraws) : cards.map((card) => ({ card, note: NO_VALUE }));
  const onSelect = (/** @type {string} */ card) => appendEntry({ type: "infect", card });
  const { grid, filter } = createCardGrid("filter", options, display, onSelect, cards.length >= FILTER_FROM);
  const fallbackPrompt = isOffline ? t("tracker_offline") : t("tracker_first_tap");
  const uncountedCards = game.setUp.uncounted_cards ?? [];
  return h(
    "section.panel.tracker-prompt",
    {},
    h("header", {}, h("h2", {}, response ? formatPrompt(response) : fallbackPrompt), filter),
    grid,
    h("p.hint", {}, t("tracker_legend")),
    uncountedCards.length > 0 && field(t("tracker_uncounted"), createCardList(countCopies(uncountedCards), display)),
    response?.piles_merged && h("p.low", {}, t("tracker_merged")),
    createButton("not-listed", t("not_listed"), enterUnlistedCard, "quiet"),
  );
}

/**
 * Return an option for each of `cards` up to the last that can be drawn. The others keep their positions, disabled.
 * @param {string[]} cards
 * @param {TrackerResponse} response
 * @param {string[]} pendingDraws  The cards that were drawn since `response`.
 * @returns {import("./cards.js").CardOption[]}
 */
function listCardOptions(cards, response, pendingDraws) {
  const probabilities = new Map(Object.entries(response.next));
  const topCounts = countCopies(response.infection_deck[0] ?? []);
  const pendingCounts = countCopies(pendingDraws);
  const isPossible = (/** @type {string} */ card) => topCounts.has(card) || probabilities.has(card);
  // The server may know an added card under another name than the one that was typed.
  const allCards = [...new Set([...cards, ...topCounts.keys(), ...probabilities.keys()])];
  return allCards.slice(0, allCards.findLastIndex(isPossible) + 1).map((card) => {
    if (!isPossible(card)) return { card, note: NO_VALUE, attributes: { disabled: true } };
    const [topCount, pendingCount] = [topCounts.get(card) ?? 0, pendingCounts.get(card) ?? 0];
    return {
      card,
      note: [formatPercent(probabilities.get(card) ?? 0), topCount > 1 && h("span", {}, ` ×${topCount}`)],
      attributes: { "data-later": !topCount, "data-pending": pendingCount > 0, disabled: pendingCount >= (topCount || 1) },
    };
  });
}

/**
 * Return the panel that explains a rejected entry. Its corrections are disabled while one is being evaluated.
 * @param {ViewModel} model
 * @param {Evaluation} evaluation
 * @param {Actions} actions
 */
function createRejectionPanel({ game, display }, { game: evaluatedGame, response }, { spliceLog, editEntry }) {
  const { index, detail } = /** @type {NonNullable<TrackerResponse["refused"]>} */ (response.refused);
  const entry = evaluatedGame.log[index];
  const { type, card = "" } = entry;
  /** @type {(key: string, label: string, correct: () => unknown) => Element} */
  const createCorrection = (key, label, correct) =>
    createButton(key, label, correct, "option", { disabled: game !== evaluatedGame });
  return h(
    "section.verdict.illegal",
    {},
    h("h2", {}, t("tracker_rejected", { number: index + 1, entry: formatEntry(entry, display) })),
    h(
      "div.options",
      {},
      type === "infect" &&
        response.infection_deck.at(-1)?.includes(card) &&
        createCorrection("was-epidemic", t("tracker_was_epidemic"), () => spliceLog(index, 1, { type: "epidemic", card })),
      getEntryCards(entry).length > 0 &&
        !entry.anyway &&
        createCorrection("anyway", t("tracker_anyway"), () => spliceLog(index, 1, { ...entry, anyway: true })),
      createCorrection("correct", t("tracker_correct"), () => editEntry(game, index)),
      createCorrection("delete", t("tracker_edit_delete"), () => spliceLog(index, 1)),
    ),
    h("p", {}, detail),
    h("p.hint", {}, t("tracker_earlier_error")),
  );
}

/**
 * @param {ViewModel} model
 * @param {Actions} actions
 */
function createLogPanel({ game, evaluation, display }, { editEntry }) {
  if (!game.log.length) return null;
  const rejectedIndex = evaluation?.game === game ? evaluation.response.refused?.index : undefined;
  const items = game.log.map((entry, index) => {
    const label = [h("small", {}, index + 1), h("span", {}, formatEntry(entry, display))];
    return h(
      "li",
      { "data-type": entry.type, "data-unapplied": index >= (rejectedIndex ?? Infinity) },
      createButton(`entry-${index}`, label, () => editEntry(game, index), "quiet"),
    );
  });
  return h(
    "section.panel",
    {},
    h("h3", {}, t("log"), " ", h("small", {}, t("tracker_log_hint"))),
    h("ul.tracker-log", {}, items.reverse()),
  );
}
