// The number of player draws until the next epidemic.

const TOLERANCE = 1e-9;

/**
 * Return the first and the last draw, counted from 1, that can contain the next epidemic according to `response`.
 * The result is null if no draw can contain one, and has no `latest` if none is certain to.
 * @param {{epidemic_by_turn: number[], piles_merged: boolean}} response
 * @returns {{earliest: number, latest?: number} | null}
 */
export function computeCountdown({ epidemic_by_turn: probabilities, piles_merged: isMerged }) {
  const earliest = probabilities.findIndex((probability) => probability > 0) + 1;
  if (!earliest) return null;
  // The probabilities of a pile's one epidemic add up to 1 at its last card. A merged pile may have more than one.
  let cumulative = 0;
  for (const [index, probability] of probabilities.entries()) {
    cumulative = isMerged ? probability : cumulative + probability;
    if (cumulative > 1 - TOLERANCE) return { earliest, latest: index + 1 };
  }
  return { earliest };
}
