// The Tracker's controller. A change is saved and displayed at once, and the server then computes the figures for it.

import { ApiError, NetworkError } from "../core/api.js";
import { announce, focusInitialControl, replaceContent } from "../core/dom.js";
import { chooseFile, readJson } from "../core/files.js";
import { t } from "../core/i18n.js";
import { clearNotice, showNotice } from "../core/notice.js";
import { Refresher, runAction } from "../core/requests.js";
import { loadRuleset } from "../core/ruleset.js";
import { isSameJson, Store } from "../core/store.js";
import { markScreenChanged, waitForPointerRelease } from "../core/taps.js";
import { choose, closeSheet, confirmed } from "../parts/sheet.js";
import { createCardDisplay } from "./cards.js";
import { askCard, askEntry, askKind, ENTRY_KINDS, formatEntry, getEntryKind } from "./entries.js";
import { createGameView, formatPrompt } from "./game-view.js";
import {
  applySplice,
  buildRequest,
  getEntryCards,
  getUndoSplice,
  listAddedCards,
  listDeckCards,
  undoLastChange,
} from "./record.js";
import { fetchTrackerResponse } from "./requests.js";
import { disposeSetup, fillDraft, renderSetup } from "./setup.js";

/**
 * @typedef {import("./record.js").Entry} Entry
 * @typedef {import("./record.js").TrackerResponse} TrackerResponse
 * @typedef {import("./record.js").TrackedGame} TrackedGame
 */

const LOOKUP_TIMEOUT_MS = 3000;

/** @type {Store<TrackedGame>} */
const store = new Store("tracker", () => showNotice(t("cannot_save")));
const refresher = new Refresher(loadFigures, { isActive: () => root.isConnected, onWaiting: renderWhenReleased });
const actions = {
  appendEntry,
  spliceLog,
  enterKind,
  enterUnlistedCard,
  editEntry,
  undo,
  importFile,
  openSetup: () => showSetup(true),
};

/** @type {HTMLElement} */
let root;
/** @type {import("../core/ruleset.js").Ruleset} */
let ruleset;
/** @type {import("./cards.js").CardDisplay} */
let display;
/** @type {TrackedGame | null} The displayed game. */
let game = null;
/** @type {import("./game-view.js").Evaluation | null} The last response, and the game that it describes. */
let evaluation = null;
let isSettingUp = false;
let undoMessage = "";

store.subscribe(() => root?.isConnected && reloadGame());

/**
 * Show the Tracker in `container`. It accepts cards before the server has responded.
 * @param {HTMLElement} container
 */
export async function showTracker(container) {
  root = container;
  await loadGame();
  evaluation = null;
  render();
  refresher.refresh();
}

/** Make the stored game the displayed one, with the card names of its edition. */
async function loadGame() {
  let stored;
  do {
    stored = store.read().value;
    ruleset = await loadRuleset({ edition: stored?.setUp.edition });
  } while (!isSameJson(stored, store.read().value));
  if (!isSameJson(stored?.setUp, game?.setUp)) evaluation = null;
  game = stored;
  display = createCardDisplay(Boolean(game?.setUp.cards), ruleset.cities);
  undoMessage = "";
}

/** Display what another tab has saved. An open dialog is about the previous game, so it is closed. */
function reloadGame() {
  closeSheet();
  refresher.refresh();
}

/** @param {AbortSignal} signal */
async function loadFigures(signal) {
  if (!isSameJson(store.read().value, game)) {
    await loadGame();
    render();
  }
  const requested = game;
  if (!requested || requested === evaluation?.game) return;
  const response = await fetchTrackerResponse(buildRequest(requested), signal);
  await waitForPointerRelease();
  signal.throwIfAborted();
  evaluation = { game: requested, response };
  if (isSettingUp || !root.isConnected) return;
  render();
  announce(response.refused?.detail ?? describeLastChange(requested), formatPrompt(response));
  // The corrections have replaced the grid, so a tap that was aimed at a card must not select one.
  if (response.refused) markScreenChanged();
  if (response.refused || requested.log.at(-1)?.type === "epidemic") scrollTo(0, 0);
}

/**
 * Save and display `next`, unless another tab has changed the game. Return whether it was saved.
 * @param {TrackedGame} next
 */
function saveGame(next, expected = game, message = "") {
  clearNotice();
  if (!store.write(expected, next)) {
    showNotice(t("too_late"));
    reloadGame();
    return false;
  }
  game = next;
  undoMessage = message;
  render();
  refresher.refresh();
  return true;
}

/**
 * @param {number} index
 * @param {number} deleteCount
 * @param {Entry[]} entries
 */
function spliceLog(index, deleteCount, ...entries) {
  if (game) saveGame(applySplice(game, { index, out: deleteCount, entries }));
}

/** @param {Entry | undefined} entry */
function appendEntry(entry) {
  if (game && entry) spliceLog(game.log.length, 0, entry);
}

function undo() {
  const inverse = game && getUndoSplice(game);
  if (!game || !inverse) return;
  const [restored] = inverse.entries;
  const entry = formatEntry(restored ?? game.log[inverse.index], display);
  saveGame(undoLastChange(game), game, restored ? t("tracker_restored", { entry }) : t("tracker_undone", { entry }));
}

/**
 * Return what a dialog needs to offer cards. Without a current `response` it offers the whole deck.
 * @param {TrackerResponse | null} response
 * @returns {import("./entries.js").DialogContext}
 */
function buildDialogContext(response = evaluation?.game === game ? evaluation.response : null) {
  return { response, display, deckCards: game ? listDeckCards(game, ruleset.cities) : [] };
}

/** @param {string | undefined} kind */
async function enterKind(kind) {
  if (kind) appendEntry(await askEntry(kind, buildDialogContext()));
}

async function enterUnlistedCard() {
  const card = await askCard("infect", buildDialogContext(), []);
  if (card !== undefined) appendEntry({ type: "infect", card });
}

/**
 * Ask for an entry of `kind` to replace `deleteCount` entries at `index`, offering the cards that were possible then.
 * @param {TrackedGame} edited
 * @param {number} index
 * @param {number} deleteCount
 * @param {string | undefined} kind
 */
async function replaceEntry(edited, index, deleteCount, kind) {
  if (!kind) return;
  const request = { ...edited.setUp, log: edited.log.slice(0, index) };
  const fetchResponse = () =>
    fetchTrackerResponse(request, AbortSignal.timeout(LOOKUP_TIMEOUT_MS)).catch((error) => {
      if (!(error instanceof NetworkError)) throw error;
    });
  const response = refresher.isWaiting ? null : await runAction(fetchResponse);
  if (!root.isConnected) return;
  const entry = await askEntry(kind, buildDialogContext(response ?? null));
  if (entry) saveGame(applySplice(edited, { index, out: deleteCount, entries: [entry] }), edited);
}

/**
 * @param {TrackedGame} edited
 * @param {number} index
 */
async function editEntry(edited, index) {
  const entry = edited.log[index];
  const title = `${index + 1}. ${formatEntry(entry, display)}`;
  const operations = {
    card: () => replaceEntry(edited, index, 1, getEntryKind(entry)),
    kind: async () => replaceEntry(edited, index, 1, await askKind(title, ENTRY_KINDS)),
    insert: async () => replaceEntry(edited, index, 0, await askKind(t("tracker_edit_insert"), ENTRY_KINDS)),
    delete: () => saveGame(applySplice(edited, { index, out: 1, entries: [] }), edited),
  };
  const names = Object.keys(operations).filter((name) => name !== "card" || getEntryCards(entry).length);
  /** @type {keyof typeof operations | undefined} */
  const chosen = await choose(title, names, (/** @type {string} */ name) => t(`tracker_edit_${name}`));
  if (chosen) await operations[chosen]();
}

/**
 * Replace the game with `next`, once the server has accepted its setup and the user has confirmed the loss of a log.
 * @param {TrackedGame} next
 * @param {string} [fileName]  Set if `next` is imported.
 */
async function startGame(next, fileName) {
  const expected = game;
  const loaded = await runAction(async () => {
    const response = await fetchTrackerResponse(buildRequest(next)).catch((error) => throwImportError(error, fileName));
    return { response, ruleset: await loadRuleset({ edition: next.setUp.edition }) };
  });
  if (!loaded || !root.isConnected) return;
  const losesLog = expected?.log.length && expected.log !== next.log;
  if (losesLog && !(await confirmed(t("replace"), t("replace_warning"), t("replace")))) return;
  if (!saveGame(next, expected)) return;
  ruleset = loaded.ruleset;
  display = createCardDisplay(Boolean(next.setUp.cards), ruleset.cities);
  evaluation = { game: next, response: loaded.response };
  showSetup(false);
  if (fileName) await runAction(() => fillDraft(next.setUp));
}

/**
 * @param {unknown} error
 * @param {string} [fileName]
 * @returns {never}
 */
function throwImportError(error, fileName) {
  if (!fileName || !(error instanceof ApiError)) throw error;
  throw new ApiError({ detail: t("import_failed", { file: fileName, detail: error.message }) });
}

function importFile() {
  chooseFile((file) =>
    runAction(async () => {
      const { log, ...setup } = (await readJson(file).catch((error) => throwImportError(error, file.name))) ?? {};
      if (!Array.isArray(log)) throwImportError(new ApiError({ detail: t("tracker_not_a_log") }), file.name);
      startGame({ setUp: setup, log, undoing: [] }, file.name);
    }),
  );
}

/** @param {boolean} isVisible */
function showSetup(isVisible) {
  isSettingUp = isVisible;
  render();
  markScreenChanged();
  scrollTo(0, 0);
  focusInitialControl();
}

async function renderWhenReleased() {
  await waitForPointerRelease();
  if (!isSettingUp) render();
}

function render() {
  if (!root.isConnected) return;
  const current = game;
  if (current && !isSettingUp) {
    disposeSetup();
    const model = {
      game: current,
      evaluation,
      display,
      deckCards: listDeckCards(current, ruleset.cities),
      isOffline: evaluation?.game !== current && refresher.isWaiting,
      lastChangeText: describeLastChange(current),
    };
    replaceContent(root, createGameView(model, actions));
    return;
  }
  renderSetup(root, ruleset, {
    onStart: (setup) => startGame({ setUp: setup, log: [], undoing: [] }),
    onImport: importFile,
    onApply: current?.log.length ? (setup) => startGame({ ...current, setUp: setup }) : undefined,
    addedCards: listAddedCards(current?.log ?? []),
    onBack: current ? () => showSetup(false) : undefined,
  });
}

/** @param {TrackedGame} trackedGame */
function describeLastChange({ log }) {
  return undoMessage || (log.length ? `${log.length}. ${formatEntry(log[log.length - 1], display)}` : t("tracker_first_tap"));
}
