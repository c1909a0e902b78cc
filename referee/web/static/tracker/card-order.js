// The order of the card grid. It depends only on the log, so neither a response nor a lost connection moves a button.

import { getEntryCards } from "./record.js";

/**
 * Return the distinct `sortedCards`, with those that an epidemic or a Forecast in `log` has put on top first.
 * No other entry changes the order.
 * @param {string[]} sortedCards
 * @param {import("./record.js").Entry[]} log
 */
export function orderCards(sortedCards, log) {
  const deckCards = new Set(sortedCards);
  let order = sortedCards;
  /** @type {string[]} */
  let discardPile = [];
  for (const entry of log) {
    const cards = getEntryCards(entry).filter((card) => deckCards.has(card));
    if (entry.type === "epidemic") {
      const topCards = new Set([...discardPile, ...cards]);
      order = [...new Set([...sortedCards.filter((card) => topCards.has(card)), ...order])];
      discardPile = [];
    } else if (entry.type === "forecast") {
      order = [...new Set([...cards, ...order])];
    } else if (entry.type !== "remove") {
      discardPile.push(...cards);
    } else if (discardPile.includes(cards[0])) {
      discardPile.splice(discardPile.indexOf(cards[0]), 1);
    }
  }
  return order;
}
