// Keeps the displayed game in step with the store, and sends the store's pending entry to the server.

import { ApiError } from "../core/api.js";
import { language, t } from "../core/i18n.js";
import { clearNotice, showNotice } from "../core/notice.js";
import { Refresher } from "../core/requests.js";
import { isSameJson, Store } from "../core/store.js";
import { validateRecord } from "./file.js";
import { applyEntry, openGame } from "./game.js";

/**
 * @typedef {import("./game.js").Entry} Entry
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./history.js").GameRecord} GameRecord
 *
 * @typedef {object} Listeners
 * @property {() => boolean} isActive  Whether the Table is displayed.
 * @property {() => Promise<unknown>} prepare  Loads what `onGame` needs to display a game.
 * @property {(entry?: Entry) => unknown} onGame  Called when `game` is replaced, with the entry that caused it.
 * @property {() => void} onStatus  Called when `isStale`, `isWaiting` or the pending entry may have changed.
 */

export class Session {
  /** @type {Game | null} */
  game = null;
  /** @type {Store<GameRecord, Entry>} */
  store = new Store("game", () => showNotice(t("cannot_save")));
  /** @type {GameRecord | null | undefined} The stored record that `game` was derived from, or undefined before any load. */
  #source;
  #language = language;
  #isDisplayed = true;
  #activeEntryId = "";
  #listeners;
  #refresher;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    const { isActive, onStatus } = listeners;
    this.#refresher = new Refresher((signal) => this.#synchronize(signal).then(onStatus), { isActive, onWaiting: onStatus });
    this.store.subscribe(() => this.#onExternalChange());
  }

  /** Whether `game` is that of the stored record, in the current language. */
  get isLoaded() {
    return this.#language === language && isSameJson(this.store.read().value, this.#source);
  }

  /** Whether the store holds something that `game` does not show yet. */
  get isStale() {
    return !this.isLoaded || Boolean(this.store.read().pending);
  }

  /** Whether the server has failed or is slow. */
  get isWaiting() {
    return this.#refresher.isWaiting;
  }

  /** Load the stored record and apply its pending entry, retrying until the server responds. */
  async refresh() {
    if (this.store.takeDroppedEntry()) showNotice(t("entry_dropped"));
    this.#listeners.onStatus();
    await this.#refresher.refresh();
  }

  /**
   * Save `entry` as pending on the displayed game and start to apply it. Return whether it was saved.
   * @param {Entry} entry
   */
  submit(entry) {
    return this.#write({}, entry);
  }

  /**
   * Save `fields`, which must not affect the replay, in the displayed game's record. Return whether they were saved.
   * @param {Pick<GameRecord, "picked" | "hasForm">} fields
   */
  update(fields) {
    return this.#write(fields);
  }

  /**
   * Save `game` in place of the stored record, if that still equals `expected`. Return whether it was saved.
   * @param {GameRecord | null} expected
   * @param {Game} game
   */
  replace(expected, game) {
    const isSaved = this.store.write(expected, game.record);
    if (isSaved) this.#setGame(game, game.record);
    else showNotice(t("too_late"));
    this.refresh();
    return isSaved;
  }

  /**
   * Discard the entry `id`, if it is still pending.
   * @param {string} id
   */
  cancel(id) {
    const { value, pending } = this.store.read();
    if (value && pending?.id === id) this.store.write(value, value);
    this.refresh();
  }

  /**
   * @param {Partial<GameRecord>} fields
   * @param {Entry} [entry]
   */
  #write(fields, entry) {
    if (!this.game || !this.#source) return false;
    const { pending } = this.store.read();
    const record = { ...this.#source, ...fields };
    clearNotice();
    // The user has not seen the result of this tab's pending entry, so nothing can be entered on top of it.
    if (pending?.isLocal) {
      showNotice(t("still_waiting"));
      if (this.isWaiting) this.refresh();
      return false;
    }
    const isSaved = this.store.write(this.#source, record, entry);
    if (isSaved) this.#setGame({ ...this.game, record: { ...this.game.record, ...fields } }, record);
    if (!isSaved) showNotice(t("too_late"));
    else if (pending) showNotice(t("entry_dropped"));
    this.refresh();
    return isSaved;
  }

  #onExternalChange() {
    // If another tab only resolved the entry that this tab is applying, a restart would lose what the entry changed.
    const isAboutToFinish = !this.isWaiting && this.store.isResolved(this.#activeEntryId);
    if (this.#listeners.isActive() && !isAboutToFinish) this.refresh();
  }

  /**
   * @param {Game | null} game
   * @param {GameRecord | null} source
   */
  #setGame(game, source) {
    this.game = game;
    this.#source = source;
  }

  /** @param {AbortSignal} signal */
  async #synchronize(signal) {
    const { value, pending } = this.store.read();
    if (!this.isLoaded) {
      const game = value && (await this.#openRecord(value, signal));
      signal.throwIfAborted();
      this.#setGame(game, value);
      this.#language = language;
      this.#isDisplayed = false;
    }
    if (!this.#isDisplayed) {
      await this.#listeners.onGame();
      this.#isDisplayed = true;
      signal.throwIfAborted();
    }
    const { game } = this;
    if (!pending || !game) return;
    this.#activeEntryId = pending.id;
    const next = await applyEntry(game, pending.entry).catch((error) => {
      signal.throwIfAborted();
      if (!(error instanceof ApiError)) throw error;
      showNotice(error.message);
      return game;
    });
    signal.throwIfAborted();
    // Another tab may have resolved the same entry first, to the same record.
    this.store.resolve(pending.id, next.record);
    if (!isSameJson(this.store.read().value, next.record)) return this.refresh();
    this.#setGame(next, next.record);
    if (next !== game) await this.#listeners.onGame(pending.entry);
  }

  /**
   * Return the game of `record`, or null if the server rejects it.
   * @param {GameRecord} record
   * @param {AbortSignal} signal
   */
  async #openRecord(record, signal) {
    try {
      validateRecord(record);
      const [game] = await Promise.all([openGame(record), this.#listeners.prepare()]);
      return game;
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof ApiError)) throw error;
      showNotice(t("saved_game_failed", { detail: error.message }));
      return null;
    }
  }
}
