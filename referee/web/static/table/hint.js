// The Hint dialog: what the built-in player would do now, and why.

import { post } from "../core/api.js";
import { createButton, h } from "../core/dom.js";
import { getName, t } from "../core/i18n.js";
import { runAction } from "../core/requests.js";
import { closeSheet, sheet } from "../parts/sheet.js";
import { addRevealedCards } from "./drawn-cards.js";

/** @typedef {import("./game.js").Move} Move */

/**
 * Show the advice for `game`, and return its plan if the user plays it.
 * @param {import("./game.js").Game} game
 * @returns {Promise<import("./game.js").Choice>}
 */
export async function showHint(game) {
  const { state, legal, ruleset } = game;
  /** @type {{moves: Move[], labels: string[], text: string} | undefined} */
  const advice = await runAction(() => post("advise", { state, include_labels: true }));
  if (!advice) return undefined;
  // The prompt handles the steps, which may need the players' cards.
  const isDecision = (/** @type {Move} */ { type }) => ruleset.moves[type].kind !== "step";
  const plan = advice.moves.filter(isDecision);
  const labels = advice.labels.filter((_, index) => isDecision(advice.moves[index]));
  const eventCards = ruleset.event_cards.filter((card) => legal.some(({ type }) => type === card));
  const reason =
    plan.length || !eventCards.length ? advice.text : t("keep_events", { cards: eventCards.map(getName).join(", ") });
  const items = labels.map((label) => h("li", {}, label));
  const isAccepted = await sheet(t("hint"), (/** @type {(isAccepted: boolean) => void} */ answer) => [
    h("p", {}, reason),
    items.length > 0 && h("ol.plan", {}, items),
    h(
      "div.row.even",
      {},
      plan.length > 0 && createButton("play-plan", t("play_plan"), () => answer(true), "primary"),
      createButton("cancel", t("close"), closeSheet, "", { "data-start": true }),
    ),
  ]);
  if (!isAccepted) return undefined;
  const lastMoves = await addRevealedCards(game, plan[plan.length - 1]);
  return lastMoves && [...plan.slice(0, -1), ...lastMoves];
}
