// A tracked game: its setup and log, which together are a request to /v1/tracker, and its undo stack.
// The property names of `TrackedGame` and `Splice` are the format in local storage.

/**
 * @typedef {{type: string, card?: string, order?: string[], from?: string, anyway?: boolean}} Entry
 * @typedef {{edition?: number, cards?: Record<string, number>, players?: number, player_cards?: number, epidemics?: number,
 *   rate_track?: number[], setup_cards?: number, uncounted_cards?: string[]}} Setup
 * @typedef {{index: number, out: number, entries: Entry[]}} Splice  `entries` replace `out` entries at `index`.
 * @typedef {{setUp: Setup, log: Entry[], undoing: Splice[]}} TrackedGame
 *
 * @typedef {object} TrackerResponse  The response of /v1/tracker.
 * @property {string[][]} infection_deck
 * @property {string[]} infection_discard
 * @property {string[]} infection_removed
 * @property {number} turn
 * @property {number} infection_rate
 * @property {number} infections_left
 * @property {number} turns_left
 * @property {boolean} piles_merged
 * @property {number[]} epidemic_by_turn
 * @property {Record<string, number>} next
 * @property {{index: number, detail: string} | null} refused
 */

/**
 * Return `game` with `splice` applied to its log, and the inverse splice on its undo stack.
 * @param {TrackedGame} game
 * @param {Splice} splice
 * @returns {TrackedGame}
 */
export function applySplice(game, { index, out, entries }) {
  const inverse = { index, out: entries.length, entries: game.log.slice(index, index + out) };
  return { ...game, log: game.log.toSpliced(index, out, ...entries), undoing: [...game.undoing, inverse] };
}

/**
 * Return the splice that Undo applies to `game`. If the undo stack is empty, as after an import, it deletes the last entry.
 * @param {TrackedGame} game
 * @returns {Splice | undefined}
 */
export function getUndoSplice({ log, undoing }) {
  return undoing.at(-1) ?? (log.length ? { index: log.length - 1, out: 1, entries: [] } : undefined);
}

/**
 * Return `game` without its last change.
 * @param {TrackedGame} game
 * @returns {TrackedGame}
 */
export function undoLastChange(game) {
  const splice = getUndoSplice(game);
  return splice ? { ...applySplice(game, splice), undoing: game.undoing.slice(0, -1) } : game;
}

/**
 * Return the body of a request to /v1/tracker for `game`.
 * @param {TrackedGame} game
 */
export function buildRequest({ setUp, log }) {
  return { ...setUp, log };
}

/**
 * Return every copy of every card that `game` has had, without the server. `cities` are the default deck.
 * @param {TrackedGame} game
 * @param {string[]} cities
 */
export function listDeckCards({ setUp, log }, cities) {
  /** @type {string[]} */
  const initialCards = setUp.cards ? Object.entries(setUp.cards).flatMap(([card, count]) => Array(count).fill(card)) : cities;
  return [...initialCards, ...listAddedCards(log)];
}

/**
 * Return the cards that the entries of `log` have added to the deck.
 * @param {Entry[]} log
 */
export function listAddedCards(log) {
  return log.filter(({ type }) => type === "add").flatMap(getEntryCards);
}

/**
 * Return the cards that `entry` specifies.
 * @param {Entry} entry
 */
export function getEntryCards({ card, order }) {
  return order ?? (card === undefined ? [] : [card]);
}
