// Treating several cubes with one tap.

import { post } from "../core/api.js";

/** @typedef {import("./game.js").Move} Move */

/**
 * Return, for each color in `city`, how many times in a row the active player can treat it after `moves`.
 * @param {import("./game.js").State} state
 * @param {string} city  Where `moves` leave the player.
 * @param {Move[]} [moves]
 * @returns {Promise<Record<string, number>>}
 */
export async function countRepeatedTreats(state, city, moves = []) {
  /** @param {[string, number]} entry */
  const countTreats = async ([color, cubeCount]) => {
    const maxCount = Math.min(cubeCount, state.turn.actions_left - moves.length);
    if (maxCount < 1) return [color, 0];
    const { refused } = await post("replay", { state, moves: [...moves, ...buildTreatMoves(color, maxCount)] });
    return [color, refused ? refused.index - moves.length : maxCount];
  };
  return Object.fromEntries(await Promise.all(Object.entries(state.cubes[city] ?? {}).map(countTreats)));
}

/**
 * Return `count` moves that treat `color`.
 * @param {string} color
 * @param {number} count
 * @returns {Move[]}
 */
export function buildTreatMoves(color, count) {
  return Array(count).fill({ type: "treat", color });
}
