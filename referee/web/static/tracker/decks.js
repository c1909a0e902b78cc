// The custom decks in local storage.

import { ApiError, NetworkError, post } from "../core/api.js";
import { t } from "../core/i18n.js";
import { showNotice } from "../core/notice.js";
import { loadItem, saveItem } from "../core/storage.js";
import { formatDeckList } from "./deck-text.js";

/**
 * @typedef {{id: string, name: string, list: string, options?: import("./deck-text.js").ParseOptions}} Deck
 * @typedef {{cards: Record<string, number>, columns: string[], skipped_lines: number[],
 *   problems: {line: number, detail: string}[]}} ParsedDeck  The response of /v1/decks/parse.
 */

const STORAGE_KEY = "tracker-decks";

/**
 * Return the saved decks.
 * @returns {Deck[]}
 */
export function loadDecks() {
  return loadItem(STORAGE_KEY) ?? [];
}

/** @param {Deck[]} decks */
function saveDecks(decks) {
  if (!saveItem(STORAGE_KEY, decks)) showNotice(t("tracker_cannot_save_deck"));
}

/**
 * Save `deck`, replacing the one with the same id. The other decks are read again, because another tab may have changed them.
 * @param {Deck} deck
 */
export function saveDeck(deck) {
  const decks = loadDecks();
  const index = decks.findIndex(({ id }) => id === deck.id);
  saveDecks(index < 0 ? [...decks, deck] : decks.with(index, deck));
}

/**
 * Delete the deck with `deckId`.
 * @param {string} deckId
 */
export function deleteDeck(deckId) {
  saveDecks(loadDecks().filter(({ id }) => id !== deckId));
}

/**
 * Save a new deck with the text `list`, and return its id.
 * @param {string} list
 */
export function addDeck(list) {
  const id = `deck-${Date.now()}`;
  saveDeck({ id, name: t("tracker_my_deck", { number: loadDecks().length + 1 }), list });
  return id;
}

/**
 * Return the server's parse of `deck`.
 * @param {Deck} deck
 * @param {AbortSignal} [signal]
 * @returns {Promise<ParsedDeck>}
 */
export async function fetchParsedDeck({ list, options }, signal) {
  try {
    return await post("decks/parse", { text: list, ...options }, signal);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { cards: {}, columns: [], skipped_lines: [], problems: [{ line: -1, detail: t("tracker_list_too_long") }] };
  }
}

/**
 * Return the id of a saved deck that has exactly `cards`, saving a new one if there is none.
 * @param {Record<string, number>} cards
 */
export async function findOrAddDeck(cards) {
  const serializeCards = (/** @type {object} */ copyCounts) => JSON.stringify(Object.entries(copyCounts).sort());
  const list = formatDeckList(cards);
  for (const deck of loadDecks()) {
    if (deck.list === list) return deck.id;
    // Without the server, a duplicate deck is better than a form that describes another game.
    const parsedDeck = await fetchParsedDeck(deck).catch((error) => {
      if (!(error instanceof NetworkError)) throw error;
    });
    if (!parsedDeck) break;
    if (!parsedDeck.problems.length && serializeCards(parsedDeck.cards) === serializeCards(cards)) return deck.id;
  }
  return addDeck(list);
}
