// Filtering a list of cards by a part of the name.

/** The minimum number of cards for which a list has a filter. */
export const FILTER_FROM = 13;

/**
 * Return the `cards` whose name or id contains `text`. Those whose name starts with it come first.
 * @param {string[]} cards
 * @param {string} text
 * @param {(card: string) => string} getCardName
 */
export function matching(cards, text, getCardName) {
  const query = normalizeText(text);
  /** @param {string} card */
  const getRank = (card) => {
    const name = normalizeText(getCardName(card));
    return [name.startsWith(query), name.includes(query), normalizeText(card).includes(query)].indexOf(true);
  };
  return cards.filter((card) => getRank(card) >= 0).sort((left, right) => getRank(left) - getRank(right));
}

/**
 * Return `text` in lower case, without accents, punctuation or spaces.
 * @param {string} text
 */
export function normalizeText(text) {
  return text
    .normalize("NFD")
    .replace(/[\p{M}\p{P}\s]/gu, "")
    .toLowerCase();
}
