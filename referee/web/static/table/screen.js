// The Table's controller: it shows the game, the setup form or Corrections, and turns taps into the session's entries.

import { ApiError } from "../core/api.js";
import { closeDialog, createButton, focusInitialControl, h, replaceContent } from "../core/dom.js";
import { chooseFile } from "../core/files.js";
import { t } from "../core/i18n.js";
import { loadModule } from "../core/loader.js";
import { showNotice } from "../core/notice.js";
import { runAction, waitUntilIdle } from "../core/requests.js";
import { loadRuleset } from "../core/ruleset.js";
import { loadItem } from "../core/storage.js";
import { isSameJson } from "../core/store.js";
import { markScreenChanged } from "../core/taps.js";
import { exportRecord, readRecord } from "./file.js";
import { openGame } from "./game.js";
import { summarizeMoves } from "./history.js";
import { Session } from "./session.js";

/**
 * @typedef {import("./game.js").Entry} Entry
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./game.js").Move} Move
 * @typedef {import("./game.js").Choice} Choice
 * @typedef {typeof controller} Controller
 */

/** @type {HTMLElement} */
let root;
/** @type {"game" | "setup" | "corrections"} */
let mode = "game";
/** @type {typeof import("./view.js")} */
let viewModule;
/** @type {import("./view.js").GameView | null} */
let view = null;

const pendingSlot = h("div.slot-pending");
const session = new Session({ isActive: () => root.isConnected, prepare: loadViewModule, onGame, onStatus: renderStatus });
const controller = {
  pendingSlot,
  play,
  playWhenIdle,
  reportOutdatedChoice,
  savePickedCards,
  undo,
  startNewGame,
  importGame,
  openCorrections,
  submit: (/** @type {Entry} */ entry) => session.submit(entry),
  travelTo: (/** @type {string} */ city) => play(bindDialog("table/trips.js", "chooseRoute", city)),
  chooseDestination: () => playWhenIdle(bindDialog("table/trips.js", "chooseDestination")),
  showHint: () => playWhenIdle(bindDialog("table/hint.js", "showHint")),
  editLogLine: (/** @type {import("./history.js").LogLine} */ line) =>
    submitChoice(bindDialog("table/revision.js", "editLogLine", line)),
  correctRejectedCard: (/** @type {import("./game.js").Violation} */ violation, /** @type {string} */ card) =>
    submitChoice(bindDialog("table/revision.js", "correctRejectedCard", violation, card)),
};

/**
 * Show the Table in `container`. A saved game is displayed when the server has replayed it.
 * @param {HTMLElement} container
 */
export async function showTable(container) {
  root = container;
  view = null;
  if (mode === "corrections") mode = "game";
  const hasRecord = Boolean(session.store.read().value);
  if (mode === "setup" && hasRecord) await openSetup();
  else if (hasRecord && !session.isLoaded) replaceContent(root, pendingSlot);
  else await renderMode();
  session.refresh();
}

async function loadViewModule() {
  viewModule = await loadModule("table/view.js");
}

/** @returns {Promise<typeof import("./setup.js")>} */
function loadSetupModule() {
  return loadModule("table/setup.js");
}

/** Show the game, with its unfinished corrections if there are any, or the setup form if there is no game. */
async function renderMode() {
  const { game } = session;
  if (!game || !session.store.read().value) return openSetup();
  await loadViewModule();
  await loadRuleset(game.state.rules);
  if (isSameJson(loadItem("corrections")?.state, game.state)) await renderCorrections(game);
  else renderGame();
}

/** @param {Entry} [entry] */
async function onGame(entry) {
  // A form stays open. That includes the setup form that is shown in place of a missing game.
  if (!root.isConnected || mode !== "game" || (!session.game && !pendingSlot.isConnected)) return;
  // An open dialog is about the previous game.
  closeDialog();
  if (entry) renderGame()?.present();
  else await renderMode();
}

function renderGame() {
  if (!session.game) return null;
  mode = "game";
  view ??= new viewModule.GameView(root, controller);
  view.render(session.game);
  markScreenChanged();
  renderStatus();
  return view;
}

/** Mark a stale game, and say what the Table is waiting for. */
function renderStatus() {
  const { value, pending } = session.store.read();
  view?.markStale(session.isStale);
  if (!session.isWaiting || !session.isStale) return replaceContent(pendingSlot);
  if (!pendingSlot.firstChild) {
    // The panel moves the prompt's buttons, and an entry may have been made far below it.
    markScreenChanged();
    if (pending?.isLocal && root.isConnected) scrollTo(0, 0);
  }
  const buttons = [
    createButton("retry", t("retry"), () => session.refresh()),
    pending && createButton("cancel-entry", t("cancel"), () => session.cancel(pending.id)),
    !view && value && createButton("export", t("export"), () => exportRecord(value)),
  ];
  const message = pending ? t("entry_pending", { entry: describeEntry(pending.entry) }) : t("table_waiting");
  const content = [h("h2", {}, t("waiting_title")), h("p", {}, message), h("div.row.even", {}, buttons)];
  replaceContent(pendingSlot, h("section.panel.waiting", { role: "status" }, content));
}

/** @param {Entry} entry */
function describeEntry(entry) {
  if (entry.type === "undo") return t("undo");
  if (entry.type === "revise") return t("edit_entry");
  return summarizeMoves(entry.type === "advance" ? [entry.move] : entry.moves);
}

/**
 * Submit the result of `chooseEntry`, unless the displayed game has changed in the meantime.
 * @param {(game: Game) => Promise<Entry | undefined | void>} chooseEntry
 */
async function submitChoice(chooseEntry) {
  const { game } = session;
  if (!game) return;
  if (session.store.read().pending?.isLocal) return showNotice(t("still_waiting"));
  const entry = await chooseEntry(game);
  if (!entry) return;
  if (session.game?.state === game.state) session.submit(entry);
  else reportOutdatedChoice();
}

/**
 * Enter `choice`, which was made on the displayed game. If it is a function, call it with that game to get the moves.
 * @param {Choice | ((game: Game) => Promise<Choice | void> | void)} choice
 */
function play(choice) {
  return submitChoice(async (game) => {
    const moves = typeof choice === "function" ? await choice(game) : choice;
    return moves ? { type: "moves", moves: [moves].flat() } : undefined;
  });
}

/**
 * Call `chooseMoves` with the game once no request is running, and enter the result.
 * @param {(game: Game) => Promise<Choice | void> | void} chooseMoves
 */
async function playWhenIdle(chooseMoves) {
  if (!session.isWaiting) await waitUntilIdle();
  if (root.isConnected && view) play(chooseMoves);
}

/**
 * Return a function of the game that loads the module at `path`, and calls its function `name` with the game and `rest`.
 * @param {string} path
 * @param {string} name
 * @param {...unknown} rest
 * @returns {(game: Game) => Promise<any>}
 */
function bindDialog(path, name, ...rest) {
  return async (game) => {
    const module = await runAction(() => loadModule(path));
    return root.isConnected ? module?.[name](game, ...rest) : undefined;
  };
}

/**
 * Return whether the user confirms. The dialog's modules are loaded here, so that a saved game is replayed before they arrive.
 * @param {string} title
 * @param {string} warning
 * @param {string} buttonLabel
 */
async function askForConfirmation(title, warning, buttonLabel) {
  const module = await runAction(() => loadModule("parts/sheet.js"));
  return Boolean(await module?.confirmed(title, warning, buttonLabel));
}

function reportOutdatedChoice() {
  showNotice(t("too_late"));
}

/** @param {(string | null)[]} picked */
function savePickedCards(picked) {
  const isSaved = session.update({ picked });
  if (isSaved && session.game) view?.renderTools(session.game);
  else renderGame();
}

function undo() {
  if (session.game?.record.stops.length || session.game?.record.revision) session.submit({ type: "undo" });
  else if (session.isStale) showNotice(t("still_waiting"));
  else runAction(openSetup);
}

function startNewGame() {
  runAction(async () => {
    const { clearCards } = await loadSetupModule();
    if (session.game?.record.hasForm) {
      if (!session.update({ hasForm: false })) return;
      clearCards();
    }
    await openSetup();
    scrollTo(0, 0);
  });
}

async function openSetup() {
  /** @param {Game["state"]} state */
  const onStart = async (state) => {
    const saved = session.store.read().value;
    // A form that Undo returned to describes the same game.
    const isSameGame = saved?.hasForm && !saved.moves.length && !session.isStale;
    const [game] = await Promise.all([openGame({ state, moves: [], stops: [], hasForm: true }), loadViewModule()]);
    // Not awaited, so that the page is not busy while it waits for a confirmation.
    if (root.isConnected && !view) replaceGame(game, isSameGame ? undefined : t("new_game"));
  };
  const onBack = () => {
    mode = "game";
    runAction(() => showTable(root));
  };
  const { showSetup } = await loadSetupModule();
  await showSetup(root, { onStart, onImport: importGame, onBack: session.game && onBack });
  mode = session.game ? "setup" : "game";
  view = null;
  markScreenChanged();
}

function importGame() {
  chooseFile((file) =>
    runAction(async () => {
      try {
        const [game] = await Promise.all([readRecord(file).then(openGame), loadViewModule()]);
        replaceGame(game, t("import"), t("imported"));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        showNotice(t("import_failed", { file: file.name, detail: error.message }));
      }
    }),
  );
}

/**
 * Save and show `game`. With a `confirmationTitle`, a saved record is replaced only if the user confirms.
 * @param {Game} game
 * @param {string} [confirmationTitle]
 * @param {string} [announcement]
 */
async function replaceGame(game, confirmationTitle, announcement) {
  const saved = session.store.read().value;
  if (saved && confirmationTitle && !(await askForConfirmation(confirmationTitle, t("replace_warning"), t("replace")))) return;
  if (session.replace(saved, game)) renderGame()?.present(announcement);
}

async function openCorrections() {
  if (!session.isWaiting) await waitUntilIdle();
  const { game } = session;
  if (session.isStale) showNotice(t("still_waiting"));
  else if (game && root.isConnected) runAction(() => renderCorrections(game));
}

/** @param {Game} game */
async function renderCorrections(game) {
  /** @type {typeof import("./corrections.js")} */
  const { showCorrections } = await loadModule("table/corrections.js");
  /** @param {Move} move */
  const onSave = async (move) => {
    const currentState = session.game?.state;
    const isConfirmed =
      isSameJson(currentState, game.state) || (await askForConfirmation(t("correct"), t("corrections_outdated"), t("save")));
    if (!isConfirmed) return false;
    if (session.game?.state !== currentState) reportOutdatedChoice();
    else if (session.submit({ type: "moves", moves: [move] })) return Boolean(renderGame());
    return false;
  };
  await showCorrections(root, game.state, { onSave, onBack: () => renderGame()?.present() });
  mode = "corrections";
  view = null;
  markScreenChanged();
  focusInitialControl();
}
