// The player deck's piles after an edit that changes its size.

/** @typedef {{size: number, epidemics: number}} Pile */

/**
 * Return the number of cards below each of `piles`, which are listed from the top.
 * @param {Pile[]} piles
 */
function listOffsets(piles) {
  return piles.map((_, index) => countCards(piles.slice(index + 1)));
}

/** @param {Pile[]} piles */
function countCards(piles) {
  return piles.reduce((sum, { size }) => sum + size, 0);
}

/**
 * Return `evenPiles`, with those merged again that were one pile in `previousPiles`. Both are aligned at the bottom.
 * If `previousPiles` come from another split, for example of another number of epidemics, nothing is merged.
 * @param {Pile[]} evenPiles
 * @param {Pile[]} previousPiles
 */
export function restoreMerges(evenPiles, previousPiles) {
  const [evenOffsets, previousOffsets] = [listOffsets(evenPiles), listOffsets(previousPiles)];
  if (previousOffsets.some((offset) => offset < countCards(evenPiles) && !evenOffsets.includes(offset))) return evenPiles;
  /** @type {Pile[]} */
  const piles = [];
  for (const [index, pile] of evenPiles.entries()) {
    const boundary = evenOffsets[index - 1];
    const above = boundary < countCards(previousPiles) && !previousOffsets.includes(boundary) && piles.pop();
    piles.push(above ? { size: above.size + pile.size, epidemics: above.epidemics + pile.epidemics } : pile);
  }
  return piles;
}
