// The durable store of Table and Tracker: one JSON document that all tabs share, with at most one pending entry.
//
// `write` is a compare-and-set, so a change applies only to the document that the user saw. An entry that the server must
// evaluate is saved as pending before it is sent, and `resolve` records the resulting document.
//
// Web Storage has no lock across tabs, so only user input writes the document's item. A response can arrive in any tab at any
// time, and is written to a second item under the entry's id. A late or repeated response therefore overwrites no entry.

import { loadItem, onExternalChange, saveItem } from "./storage.js";

const MAX_DROPPED_IDS = 20;

/**
 * Return whether `left` and `right` serialize to the same JSON.
 * @param {unknown} left
 * @param {unknown} right
 */
export function isSameJson(left, right) {
  return JSON.stringify(left) === JSON.stringify(right);
}

/**
 * @template {object} Value
 * @template [Entry=never]
 */
export class Store {
  #name;
  #onSaveError;
  #isSaved = true;

  /**
   * @param {string} name  The name of the storage item.
   * @param {() => void} onSaveError  Called when the browser starts to reject writes.
   */
  constructor(name, onSaveError) {
    this.#name = name;
    this.#onSaveError = onSaveError;
  }

  /**
   * Return the document and its pending entry. `isLocal` tells whether this tab made the entry.
   * @returns {{value: Value | null, pending: {id: string, entry: Entry, isLocal: boolean} | null}}
   */
  read() {
    const item = loadItem(this.#name);
    if (!item) return { value: null, pending: null };
    const { pending, droppedIds: _, ...value } = item;
    if (!pending) return { value, pending: null };
    const result = loadItem(`${this.#name}.result`);
    if (result?.id === pending.id) return { value: result.value, pending: null };
    return { value, pending: { ...pending, isLocal: pending.id === this.#getLocalEntryId() } };
  }

  /**
   * Save `value`, with `entry` as pending, if the document still equals `expected`. Return whether it did.
   * An earlier entry that is still pending is dropped, which `takeDroppedEntry` reports in the tab that made it.
   * @param {Value | null} expected
   * @param {Value} value
   * @param {Entry} [entry]
   */
  write(expected, value, entry) {
    const current = this.read();
    if (!isSameJson(current.value, expected)) return false;
    const droppedIds = loadItem(this.#name)?.droppedIds ?? [];
    if (current.pending && !current.pending.isLocal) droppedIds.push(current.pending.id);
    const pending = entry && { id: crypto.getRandomValues(new Uint32Array(3)).join("-"), entry };
    if (pending) saveItem(`${this.#name}.local`, pending, "sessionStorage");
    const wasSaved = this.#isSaved;
    this.#isSaved = saveItem(this.#name, {
      ...value,
      pending,
      droppedIds: droppedIds.length ? droppedIds.slice(-MAX_DROPPED_IDS) : undefined,
    });
    if (wasSaved && !this.#isSaved) this.#onSaveError();
    // Browsers may ask the user, so this waits until there is a game to keep. The API exists only in a secure context.
    if (!expected) navigator.storage?.persist?.();
    return true;
  }

  /**
   * Record `value` as the result of the entry `id`, unless that entry is no longer pending. Return whether it was recorded.
   * @param {string} id
   * @param {Value} value
   */
  resolve(id, value) {
    if (this.read().pending?.id !== id) return false;
    saveItem(`${this.#name}.result`, { id, value });
    return true;
  }

  /**
   * Return whether the entry `id` is the latest change and has been resolved.
   * @param {string} id
   */
  isResolved(id) {
    return loadItem(this.#name)?.pending?.id === id && !this.read().pending;
  }

  /**
   * Return this tab's last entry, once, if another tab has dropped it.
   * @returns {Entry | undefined}
   */
  takeDroppedEntry() {
    const local = loadItem(`${this.#name}.local`, "sessionStorage");
    if (!local || !loadItem(this.#name)?.droppedIds?.includes(local.id)) return undefined;
    saveItem(`${this.#name}.local`, null, "sessionStorage");
    return local.entry;
  }

  /**
   * Call `listener` when another tab writes or resolves.
   * @param {() => void} listener
   */
  subscribe(listener) {
    onExternalChange([this.#name, `${this.#name}.result`], listener);
  }

  #getLocalEntryId() {
    return loadItem(`${this.#name}.local`, "sessionStorage")?.id;
  }
}
