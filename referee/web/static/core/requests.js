// The two ways to run code that needs the server. Neither holds user input, which belongs in the store.
//
// An action runs once for a tap, and reports its failure. A refresher updates a view, and retries until it succeeds.

import { ApiError, NetworkError } from "./api.js";
import { getElement, replaceContent } from "./dom.js";
import { t } from "./i18n.js";
import { clearNotice, showNotice } from "./notice.js";

const MIN_RETRY_DELAY_MS = 1000;
const MAX_RETRY_DELAY_MS = 5000;
const SLOW_RESPONSE_MS = 3000;

/** @type {Set<object>} The actions and refreshers that are running. */
const runningTasks = new Set();
/** @type {Set<Refresher>} */
const waitingRefreshers = new Set();
/** @type {(() => void)[]} */
const idleCallbacks = [];

/**
 * @param {object} task
 * @param {boolean} isRunning
 */
function setRunning(task, isRunning) {
  if (isRunning) runningTasks.add(task);
  else runningTasks.delete(task);
  getElement("screen").ariaBusy = String(runningTasks.size > 0);
  if (!runningTasks.size) for (const callback of idleCallbacks.splice(0)) callback();
}

/** @param {unknown} error */
function reportFailure(error) {
  if (error instanceof NetworkError) showNotice(t("unreachable"));
  else if (error instanceof ApiError) showNotice(error.message);
  else reportError(error);
}

/**
 * Run `action` once and return its result. If it fails, show the reason and return undefined.
 * @template Result
 * @param {() => Result | Promise<Result>} action
 * @returns {Promise<Result | undefined>}
 */
export async function runAction(action) {
  const task = {};
  clearNotice();
  setRunning(task, true);
  try {
    return await action();
  } catch (error) {
    reportFailure(error);
    return undefined;
  } finally {
    setRunning(task, false);
  }
}

/**
 * Resolve to true once no action or refresher is running. An action must not await this.
 * @returns {Promise<true>}
 */
export function waitUntilIdle() {
  return new Promise((resolve) => (runningTasks.size ? idleCallbacks.push(() => resolve(true)) : resolve(true)));
}

/** Restart every refresher that is waiting for the server. */
export function retryNow() {
  for (const refresher of [...waitingRefreshers]) refresher.refresh();
}

/** Keeps one view up to date. Only the latest `refresh` counts, and it is repeated after each network error. */
export class Refresher {
  #load;
  #isActive;
  #onWaiting;
  #controller = new AbortController();
  #retryDelayMs = MIN_RETRY_DELAY_MS;
  #timerId = 0;

  /**
   * @param {(signal: AbortSignal) => Promise<unknown>} load  Must call `signal.throwIfAborted()` before it changes the view.
   * @param {object} [options]
   * @param {() => boolean} [options.isActive]  Whether the view is still displayed. Retries stop when it is not.
   * @param {() => void} [options.onWaiting]  Called when `isWaiting` becomes true.
   */
  constructor(load, { isActive = () => true, onWaiting = () => {} } = {}) {
    this.#load = load;
    this.#isActive = isActive;
    this.#onWaiting = onWaiting;
  }

  /** Whether the server has failed, or been slow, since the last successful load. */
  get isWaiting() {
    return waitingRefreshers.has(this);
  }

  /** Abort the load in progress, if any, and start another. The promise never rejects. */
  async refresh() {
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#schedule(() => this.#setWaiting(true), SLOW_RESPONSE_MS);
    setRunning(this, true);
    const error = await this.#load(signal).then(
      () => undefined,
      (reason) => reason,
    );
    if (signal.aborted) return;
    clearTimeout(this.#timerId);
    if (error instanceof NetworkError) {
      this.#schedule(() => (this.#isActive() ? this.refresh() : this.stop()), this.#retryDelayMs);
      this.#retryDelayMs = Math.min(2 * this.#retryDelayMs, MAX_RETRY_DELAY_MS);
    } else {
      this.#retryDelayMs = MIN_RETRY_DELAY_MS;
      if (error) reportFailure(error);
    }
    this.#setWaiting(error instanceof NetworkError);
    setRunning(this, false);
  }

  /** Abort the load in progress and cancel its retries. */
  stop() {
    this.#controller.abort();
    clearTimeout(this.#timerId);
    this.#setWaiting(false);
    setRunning(this, false);
  }

  /**
   * @param {() => unknown} callback
   * @param {number} delayMs
   */
  #schedule(callback, delayMs) {
    clearTimeout(this.#timerId);
    this.#timerId = setTimeout(callback, delayMs);
  }

  /** @param {boolean} isWaiting */
  #setWaiting(isWaiting) {
    if (isWaiting === this.isWaiting) return;
    if (isWaiting) waitingRefreshers.add(this);
    else waitingRefreshers.delete(this);
    replaceContent(getElement("connection"), waitingRefreshers.size > 0 && t("offline"));
    if (isWaiting) this.#onWaiting();
  }
}

addEventListener("online", retryNow);
document.addEventListener("visibilitychange", () => document.hidden || retryNow());
